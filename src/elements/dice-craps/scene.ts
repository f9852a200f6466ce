import type { Point, Ref, Tween } from '../../kit/index.js';
import { BETS, type Bet } from '../../logic/dice-craps/bets.js';
import type { Dice, DiceCrapsState, Settlement } from '../../logic/dice-craps/types.js';
import { layOut, type Page, type Spot } from './layout.js';
import type { CrapsPictureStage, CrapsStage } from './settings.js';

/** The table as far as the visitor has seen it. The picture and the text read this and never the world, which knows how the dice will land. */
export interface Scene {
  state: DiceCrapsState;
  dice: Dice;
  /** Counts a roll as soon as it is thrown, to give each its own spin. */
  throws: number;
  tumble: Tween;
  /** The dealer's turn after a roll: chips and the puck on the move. */
  payout: Tween;
  /** The point that the puck is leaving. */
  lastPoint: number | null;
  /** The list of what the last roll did to each bet is open. */
  showsDetails: boolean;
  page: Page;
  /** The spots as last laid out, and what for. */
  layout?: { readonly key: string; readonly spots: Spot[] };
  /** Under casino rules, the chip that a tap puts down. */
  chip: number;
  /** What a tap on a spot does. */
  tool: 'bet' | 'take' | 'explain';
  /** A refusal by the table and not by the rules. It takes the caption's place until the next move. */
  notice?: string;
  /** The keyboard's spot. */
  cursor: string;
  readonly cursorButton: Ref;
  /** The spot that the caption explains. */
  explained?: string;
}

export function openingScene(state: DiceCrapsState): Scene {
  const done = () => 1;
  return {
    state,
    dice: state.dice ?? [5, 2],
    throws: state.rolls,
    tumble: done,
    payout: done,
    lastPoint: null,
    showsDetails: false,
    page: 'main',
    chip: state.stake,
    tool: 'bet',
    cursor: 'pass',
    cursorButton: {},
  };
}

export const isCasino = (stage: CrapsPictureStage): boolean => stage.options.rules === 'casino';

/** The middle of where the dice rest, and half a die's width. On the classic table they make way for the page's picture. */
export function diceArea(stage: CrapsPictureStage): Point & { half: number } {
  const x = stage.size.width / 2;
  if (isCasino(stage)) return { x: x + (x < 200 ? 20 : 0), y: 29, half: 15 };
  return stage.settings.feltSrc ? { x, y: 118, half: 21 } : { x, y: 88, half: 30 };
}

/** The game is over, and the picture has caught up with it. */
export const isOver = (stage: CrapsStage): boolean => !!stage.world.ending && !stage.busy;

/** The chip that the rack shows as chosen. Under classic rules that is the stake itself. */
export const chipOf = (stage: CrapsPictureStage, { chip, state }: Scene): number =>
  isCasino(stage) ? chip : (state.bets.pass ?? state.stake);

/** Whether a bet stays on the table after a win, by the rules or because the visitor puts it back. */
export const staysUp = ({ settings, isVisitors }: CrapsPictureStage, bet: Bet): boolean =>
  bet.staysUp ?? (settings.leaveUp && isVisitors && !bet.line && !bet.base);

/** The winners that the rules have taken down and the visitor wants put back. */
export const leftUp = (stage: CrapsPictureStage, settled: readonly Settlement[]): Settlement[] =>
  settled.filter(({ bet, result }) => result === 'win' && !BETS[bet].staysUp && staysUp(stage, BETS[bet]));

/** The same list until the table's width or page changes, or a come bet reaches or leaves a number. */
export function spotsOf(stage: CrapsPictureStage, scene: Scene): Spot[] {
  const { size } = stage;
  const { bets } = scene.state;
  const key = `${size.width} ${scene.page} ${Object.keys(bets).filter((name) => /come-\d/.test(name))}`;
  if (scene.layout?.key !== key) scene.layout = { key, spots: layOut(isCasino(stage), size, scene.page, bets) };
  return scene.layout.spots;
}
