import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { button, middleOf, placeOver, ref, type ButtonOptions } from '../../kit/index.js';
import { BETS, numberOf, type Bet } from '../../logic/dice-craps/bets.js';
import { closure, isContract } from '../../logic/dice-craps/limits.js';
import { buttonText, isButton, isPressed } from './buttons.js';
import { chipColor, chipText } from './chips.js';
import type { Hand } from './input.js';
import { SPOT_NAMES, type Page, type Spot } from './layout.js';
import type { Text } from './messages.js';
import { chipOf, isCasino, spotsOf, type Scene } from './scene.js';
import type { CrapsStage } from './settings.js';
import { spotText, stakeText, sum } from './wording.js';

const buttonsOf = (stage: CrapsStage, scene: Scene) =>
  spotsOf(stage, scene).filter(({ name }) => BETS[name] || isButton(name));

/** A new object whenever the words may be new, since a sprite is kept until the language or a setting changes. */
const wordsOf = (stage: CrapsStage) => stage.sprite('words', { width: 1, height: 1 }, () => undefined);

/** The one spot that Tab stops at. */
export function cursorOf(stage: CrapsStage, scene: Scene): Spot {
  const spots = buttonsOf(stage, scene);
  const named = (wanted: string) => spots.find(({ name }) => name === wanted);
  return named(scene.cursor) ?? named('pass') ?? spots[0];
}

/** Left and right run through every spot in reading order; up and down go to the nearest spot that way. */
export function moveCursor(stage: CrapsStage, scene: Scene, across: number, down: number): void {
  const spots = buttonsOf(stage, scene);
  const from = cursorOf(stage, scene);
  const distance = (spot: Spot) => Math.abs(middleOf(spot).x - middleOf(from).x) / 8 + Math.abs(spot.y - from.y);
  const inLine = spots.filter(
    (spot) => (spot.y - from.y) * down > 0 && spot.x < from.x + from.width - 1 && spot.x + spot.width > from.x + 1,
  );
  const next = spots[(spots.findIndex(({ name }) => name === from.name) + across + spots.length) % spots.length];
  scene.cursor = (inLine.sort((first, second) => distance(first) - distance(second))[0] ?? next).name;
  // The tab stop must be rendered in its new place before focus follows it.
  stage.refresh();
  stage.focus(scene.cursorButton);
}

/** Nobody waits for the dice, but nobody acts on a table that they have not seen: the picture catches up first. */
export const handler = (stage: CrapsStage, hand: Hand, work: () => unknown) => (): void => {
  if (stage.busy) stage.skip();
  hand.leaveUp();
  work();
  stage.refresh();
};

/** A second roll would hide the first one's result, so a double click is one roll. */
export function roll(stage: CrapsStage, hand: Hand): void {
  if (hand.roll()) stage.screenChanged();
}

/** Asks first, unless the rules will refuse anyway and say why. */
function cashOut(stage: CrapsStage, { state }: Scene): void {
  const act = () => void stage.act('cash-out');
  if (!stage.interactive || Object.keys(state.bets).some((name) => isContract(BETS[name], state))) return act();
  stage.ask({ text: stage.text('ask-cash-out', { amount: stage.world.score }), yes: stage.text('cash-out'), act });
}

/** What the spot pays, and then the chips on the spot and on the base bet that odds stand behind. */
function spotName(stage: CrapsStage, scene: Scene, name: string): string {
  const { state } = scene;
  const stakes = [name, BETS[name].base ?? '']
    .filter((each) => state.bets[each])
    .map((each) => stakeText(stage, state, each));
  return [spotText(stage, scene, name), ...stakes].join(' ');
}

/** All that `spotName` takes from the game. A roll changes it for only a few spots. */
function factsOf(stage: CrapsStage, scene: Scene, bet: Bet): unknown[] {
  const { state } = scene;
  const chip = bet.commission && chipOf(stage, scene);
  return [state.bets[bet.name], state.bets[bet.base ?? ''], numberOf(bet, state.point), closure(bet, state), chip];
}

const toggle = (scene: Scene, tool: Scene['tool']) => (scene.tool = scene.tool === tool ? 'bet' : tool);

/** A real button over each spot on the cloth. */
export function spotButtons(stage: CrapsStage, scene: Scene, hand: Hand): unknown {
  const cursor = cursorOf(stage, scene).name;
  const explain = (name?: string) => () => {
    scene.explained = name;
    if (name) scene.notice = undefined;
    if (name) stage.dismiss();
    stage.refresh();
  };
  const spotButton = (spot: Spot) => {
    const { name } = spot;
    const bet = BETS[name]?.name;
    const tap = handler(stage, hand, () => {
      explain(bet)();
      scene.showsDetails = false;
      if (name === 'explain') toggle(scene, name);
      else if (!bet) scene.page = name as Page;
      else if (scene.tool !== 'explain') hand[scene.tool](name);
    });
    const focus = () => {
      scene.cursor = name;
      explain(bet)();
    };
    return html`
      <button
        ${ref(name === cursor ? scene.cursorButton : undefined)}
        type="button"
        class="spot"
        part="spot"
        tabindex=${name === cursor ? 0 : -1}
        aria-label=${bet ? spotName(stage, scene, bet) : buttonText(stage, name)}
        aria-pressed=${bet ? nothing : isPressed(stage, scene, name)}
        .style=${placeOver(spot, stage.size)}
        @click=${tap}
        @focus=${focus}
        @blur=${explain()}
        @mouseenter=${explain(bet)}
        @mouseleave=${explain()}
      ></button>
      ${spot.leg && html`<div class="spot" .style=${placeOver(spot.leg, stage.size)} @click=${tap}></div>`}
    `;
  };
  const words = wordsOf(stage);
  const { width } = stage.size;
  const named = new Map(buttonsOf(stage, scene).map((spot) => [spot.name, spot]));
  // Each name has its own place in the list, so a button keeps the focus while others come and go.
  const whenChanged = (name: string) => {
    const spot = named.get(name);
    if (!spot) return nothing;
    const facts = BETS[name] ? factsOf(stage, scene, BETS[name]) : [isPressed(stage, scene, name)];
    return guard([scene, words, width, spot.y, name === cursor, ...facts], () => spotButton(spot));
  };
  const totals = scene.state.history.slice(-10).map(({ dice }) => sum(dice));
  return html`${(isCasino(stage) ? SPOT_NAMES : ['pass']).map(whenChanged)}<p class="unseen">${totals.length ? stage.text('history', { totals: totals.join(', ') }) : ''}</p>`;
}

/** The usual chips, scaled up for a high stake, and the opening stake itself. */
function rackOf({ stake, maxBet, bankroll }: CrapsStage['options']): number[] {
  const unit = 10 ** Math.max(0, String(stake).length - 3);
  const usual = [1, 5, 25, 100, 500].map((chip) => chip * unit).filter((chip) => chip <= Math.min(maxBet, bankroll));
  return [...new Set([...usual, stake])].sort((first, second) => first - second);
}

/** The chip rack and the buttons under the table. */
export function panel(stage: CrapsStage, scene: Scene, hand: Hand): unknown {
  const chosen = chipOf(stage, scene);
  // While the last dice tumble the table must look open, or it would give the roll away.
  const closed = stage.isVisitors && !stage.interactive && !stage.busy;
  const facts = [chosen, closed, scene.tool, scene.notice, hand.canUndo, isCasino(stage) && hand.canRepeat];
  return guard([scene, wordsOf(stage), ...facts], () => rackAndTools(stage, scene, hand, chosen, closed));
}

function rackAndTools(stage: CrapsStage, scene: Scene, hand: Hand, chosen: number, closed: boolean): unknown {
  const tool = (key: Text, work: () => unknown, options?: ButtonOptions) =>
    button(stage.text(key), handler(stage, hand, work), { ...options, disabled: closed || options?.disabled });
  const chip = (amount: number) => html`
    <button
      type="button"
      class="chip"
      part="chip"
      aria-label=${stage.text('chip', { amount })}
      aria-pressed=${amount === chosen && scene.tool === 'bet'}
      aria-disabled=${closed}
      .style=${`--_chip:var(--_${chipColor(amount)})`}
      @click=${handler(stage, hand, () => hand.pick(amount))}
    >
      ${chipText(stage, amount)}
    </button>
  `;
  const tools = [
    tool('undo', () => hand.undo(), { disabled: !hand.canUndo }),
    tool('take', () => toggle(scene, 'take'), { pressed: scene.tool === 'take' }),
    tool('repeat', () => hand.repeat(), { disabled: !hand.canRepeat }),
  ];
  return html`
    <div class="rack" part="rack">${rackOf(stage.options).map(chip)}</div>
    <div class="tools ${scene.notice ? 'refused' : ''}">
      ${stage.options.lesson ? '' : tool('cash-out', () => cashOut(stage, scene))} ${isCasino(stage) ? tools : ''}
      ${tool('roll', () => roll(stage, hand), { primary: true, essential: true, kind: 'roll' })}
    </div>
  `;
}
