import { nothing } from 'lit';
import type { PlayableRules } from '../../logic/core/define-rules.js';
import { isActionError, quote } from '../../logic/core/errors.js';
import { Random } from '../../logic/core/random.js';
import type { GameTypes, OptionsOf, Result, Rules } from '../../logic/core/rules.js';
import type { Runner } from '../../logic/core/runner.js';
import { sidesWith, type Seat } from '../../logic/core/seats.js';
import { KINDS, type Kind } from '../../session/kinds.js';
import type { Attachments } from '../full-view.js';
import { inSlices } from '../slices.js';
import type { Stage, StageOf } from '../stage.js';
import { besideStyles } from '../templates/beside-styles.js';
import { button, picker } from '../templates/button.js';
import { addDefaults } from '../text/languages.js';
import type { Summary } from '../view.js';
import { seatMessages } from './messages.js';
import './zh.js';

/** Finds the move for the side whose turn it is. It gets a copy of the state, and yields often so that the page stays alive. */
export type Think<G extends GameTypes = GameTypes> = (
  state: G['state'],
  context: { readonly options: OptionsOf<G>; readonly random: Random },
) => Generator<unknown, G['action']>;

export interface SeatHooks {
  /** Whose turn it is. Empty in a replay, and once the game has ended. */
  caption(): string;
  /** Says the same to screen readers. */
  sync(): void;
  panel(): [players: unknown, resign: unknown];
}

export interface SeatOptions {
  /** With `beside`, the end screen stands under or beside the board, and never covers the final position. */
  readonly endScreen?: 'over' | 'beside';
}

type AnyStage = StageOf<GameTypes>;

/** Even an easy reply takes a moment, so that the visitor can tell it from their own move. */
const REPLY_MS = 220;
/** Under `autoplay`, the time to take in each move. */
const WATCHING_MS = 520;

const TURN_TEXTS = { human: 'your-turn', computer: 'thinking', remote: 'waiting' } as const;

addDefaults('en', { common: seatMessages.en });

/** A side's name is the message of that name. */
const named = ({ text }: Pick<Stage, 'text'>, side: string) => ({
  side: text(side, {}, side[0].toUpperCase() + side.slice(1)),
});

/** One person against the computer, on each side, or people alone. Only what agrees with the page's seats is offered. */
function playersPicker(stage: AnyStage, { sides = [], options: declared }: Rules): unknown {
  const { options, text } = stage;
  const lineUp = (isHuman: (side: string) => boolean) =>
    Object.fromEntries(sides.map((side) => [side, isHuman(side) ? 'human' : 'computer']));
  const all = [
    ...sides.map((own) => ({
      key: `play-${own}`,
      label: text(`play-${own}`, {}, text('play-side', named(stage, own))),
      seats: lineUp((side) => side === own),
    })),
    { key: 'two-players', label: text(sides.length > 2 ? 'no-computer' : 'two-players'), seats: lineUp(() => true) },
  ];
  const canHave = (side: string, seat: string) => stage.canPick(side) && declared[side].choices?.includes(seat);
  const offered = all.filter(({ seats }) =>
    sides.every((side) => seats[side] === options[side] || canHave(side, seats[side])),
  );
  const current = offered.find(({ seats }) => sides.every((side) => seats[side] === options[side]));
  if (!current || offered.length < 2) return nothing;
  const choices = offered.map(({ key, label }) => [key, label] as const);
  const pick = (chosen: string) => stage.pick(offered.find(({ key }) => key === chosen)?.seats ?? {});
  return picker(text('players'), current.key, choices, pick);
}

/** Between two people at one screen, the side to move resigns. A room has a button of its own. */
function resignButton(stage: AnyStage, rules: Rules, kind: Kind): unknown {
  const { text, options, isVisitors, status } = stage;
  const humans = sidesWith({ rules, options }, 'human');
  const ask = () => {
    const side = humans.find((each) => each === rules.turn?.(stage.world)) ?? humans[0];
    stage.ask({
      text: text('ask-resign', named(stage, side)),
      yes: text('resign'),
      act: () => stage.act(`resign ${side}`),
    });
  };
  const disabled = !isVisitors || status === 'ready' || status === 'over' || humans.length === 0;
  return rules.sides?.length === 2 && !KINDS[kind].isLive ? button(text('resign'), ask, { disabled }) : nothing;
}

/** "You win" would say nothing where there are two people, or none. */
function summaryOf(stage: AnyStage, rules: Rules, { reason }: Result): Summary {
  const { options, world, text } = stage;
  const winner = world.ending?.winner;
  const loser = rules.sides?.find((side) => side !== winner);
  const isAlone = sidesWith({ rules, options }, 'human').length === 1;
  return {
    title: winner && !isAlone ? text('wins', named(stage, winner)) : undefined,
    text: reason === 'resigned' && loser && rules.sides?.length === 2 ? text('resigned', named(stage, loser)) : '',
  };
}

function play(action: string, onMove: (action: string) => void): void {
  try {
    onMove(action);
  } catch (error) {
    throw isActionError(error) ? new Error(`think gave ${quote(action)}, which was refused: ${error.message}`) : error;
  }
}

/** Spread it into the view of a game with sides, for its computer, whose turn it is, the choice of players and resigning. */
export function seatPlay<G extends GameTypes>(
  stage: NoInfer<StageOf<G, never>>,
  rules: PlayableRules<G>,
  think?: NoInfer<Think<G>>,
  options?: SeatOptions,
): SeatHooks;
export function seatPlay(
  stage: AnyStage,
  rules: Rules,
  think?: Think,
  { endScreen }: SeatOptions = {},
): SeatHooks & Attachments {
  let kind: Kind;
  const turn = () => (stage.world.ending ? null : rules.turn?.(stage.world));
  const seatOf = (side: string) => (kind === 'bot' ? 'computer' : (stage.options[side] as Seat));
  const turnText = (side: string) => stage.text(TURN_TEXTS[seatOf(side)], named(stage, side));
  let announced: string | null | undefined;

  // The same seed and moves get the same reply on every device.
  function* search(find: Think, { state, options, seed, actions }: Runner): Generator<unknown, string> {
    yield stage.isVisitors ? REPLY_MS : WATCHING_MS;
    return yield* find(state, { options, random: new Random(seed).stream(`computer ${actions?.length}`) });
  }

  return {
    seats: {
      computer: think && ((runner, onMove) => inSlices(search(think, runner), (action) => play(action, onMove))),
      besideStyles: endScreen === 'beside' ? besideStyles : undefined,
      begin: (next) => (kind = next),
      summary: (result) => summaryOf(stage, rules, result),
    },
    caption() {
      const side = turn();
      if (!side || kind === 'replay') return '';
      return (stage.status === 'ready' && seatOf(side) === 'human' && stage.text('intro', {}, '')) || turnText(side);
    },
    sync() {
      const side = stage.status === 'playing' && stage.interactive ? turn() : null;
      if (stage.busy || side === announced) return;
      announced = side;
      if (side && seatOf(side) !== 'computer') stage.say(turnText(side));
    },
    panel: () => [playersPicker(stage, rules), resignButton(stage, rules, kind)],
  };
}
