import { BETS } from '../../logic/dice-craps/bets.js';
import { roomOn } from '../../logic/dice-craps/limits.js';
import { isCasino, type Scene } from './scene.js';
import type { CrapsStage } from './settings.js';
import { fractionText, stakeText } from './wording.js';

type Wager = readonly [name: string, amount: number];

/** The player's side of the table for one game: turns what they do with their chips into actions. */
export class Hand {
  chip: number;
  /** A tap on a spot takes its bet down. */
  taking = false;
  readonly #stage: CrapsStage;
  readonly #scene: Scene;
  /** The chips put down since the last roll. */
  #placed: Wager[] = [];
  /** The bets at the last roll that had any. */
  #lastBets: Wager[] = [];

  constructor(stage: CrapsStage, scene: Scene) {
    this.#stage = stage;
    this.#scene = scene;
    this.chip = scene.state.stake;
  }

  get canUndo(): boolean {
    return this.#placed.some(([name]) => this.#scene.state.bets[name]);
  }

  get canRepeat(): boolean {
    return this.#lastBets.some((wager) => this.#shortfall(wager) > 0);
  }

  /** The dice are in the air. */
  letGo(): void {
    const bets = Object.entries(this.#scene.state.bets);
    if (bets.length) this.#lastBets = bets;
    this.#placed = [];
    this.taking = false;
  }

  /** Under classic rules a chip is the whole stake. */
  pick(chip: number): void {
    this.chip = chip;
    this.taking = false;
    if (!isCasino(this.#stage) && (!this.#scene.state.bets.pass || this.#stage.act('take pass'))) this.bet('pass');
  }

  /** A chip that is too large tops the bet up to what is allowed. With no room at all, the rules say why. */
  bet(name: string, chip = this.chip): void {
    const amount = Math.min(chip, roomOn(BETS[name], this.#scene.state)) || chip;
    if (this.#move(name, `bet ${name} ${amount}`)) this.#placed.push([name, amount]);
  }

  /** Odds come down first, and then the come bet that shares their spot. */
  take(spot: string): void {
    const { base, number } = BETS[spot];
    const name = base && number !== 'point' && !this.#scene.state.bets[spot] ? base : spot;
    if (this.#move(name, `take ${name}`)) this.#placed = this.#placed.filter(([placed]) => placed !== name);
  }

  undo(): void {
    const { bets } = this.#scene.state;
    this.#placed = this.#placed.filter(([name]) => bets[name]);
    const [name, amount = 0] = this.#placed.pop() ?? [];
    if (!name) return;
    const rest = bets[name] - amount;
    if (rest > 0) this.#stage.act(`take ${name}`);
    this.#move(name, rest > 0 ? `bet ${name} ${rest}` : `take ${name}`);
  }

  repeat(): void {
    for (const wager of this.#lastBets) if (this.#shortfall(wager) > 0) this.bet(wager[0], this.#shortfall(wager));
  }

  #shortfall([name, stake]: Wager): number {
    const { state } = this.#scene;
    return Math.min(stake - (state.bets[name] ?? 0), roomOn(BETS[name], state));
  }

  #move(name: string, action: string): boolean {
    const stage = this.#stage;
    if (!stage.act(action)) return false;
    for (const text of [stakeText, fractionText]) stage.say(text(stage, this.#scene.state, name));
    return true;
  }
}
