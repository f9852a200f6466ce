import type { Tween } from '../../kit/play/timeline.js';
import type { Dice, DiceCrapsState } from '../../logic/dice-craps/types.js';
import { layOut, type Spot } from './layout.js';
import type { CrapsStage } from './settings.js';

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
  /** The last roll's results stay on show until the player moves on. */
  showsResults: boolean;
  /** A narrow table shows the centre bets. */
  turned: boolean;
  /** The keyboard's spot. */
  cursor: string;
  /** The spot that the caption explains. */
  explained?: string;
}

export function openingScene(state: DiceCrapsState): Scene {
  const done = () => 1;
  return { state, dice: state.dice ?? [5, 2], throws: state.rolls, tumble: done, payout: done, lastPoint: null, showsResults: true, turned: false, cursor: 'pass' };
}

export const isCasino = (stage: CrapsStage): boolean => stage.options.rules === 'casino';

export const spotsOf = (stage: CrapsStage, scene: Scene): Spot[] => layOut(isCasino(stage), stage.size, scene.turned);
