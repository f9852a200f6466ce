import { BETS } from '../../logic/dice-craps/bets.js';
import { closure, isContract, roomOn } from '../../logic/dice-craps/limits.js';
import { chipOf, isCasino, leftUp, type Scene } from './scene.js';
import type { CrapsStage } from './settings.js';
import { betName, closedText, dueText, paidText, stakeText } from './wording.js';

type Wager = readonly [name: string, amount: number];

/** The player's side of the table for one game: turns what they do with their chips into actions. */
export class Hand {
  readonly #stage: CrapsStage;
  readonly #scene: Scene;
  /** For each move since the last roll, the stakes that it changed, as they were before. */
  #moves: Wager[][] = [];
  /** The bets at the last roll that had any. */
  #lastBets: Wager[] = [];
  /** The count of rolls when winning bets were last put back. */
  #leftUpAt: number;

  constructor(stage: CrapsStage, scene: Scene) {
    this.#stage = stage;
    this.#scene = scene;
    this.#leftUpAt = scene.state.rolls;
  }

  get canUndo(): boolean {
    return this.#moves.length > 0;
  }

  get canRepeat(): boolean {
    return this.#lastBets.some((wager) => this.#shortfall(wager) > 0);
  }

  /** Throws the dice, unless that would lose a lesson whose next bet can still be made. */
  roll(): boolean {
    const stage = this.#stage;
    const { state } = this.#scene;
    const due = state.due?.[0];
    const hasChips = state.bankroll || Object.keys(state.bets).some((name) => !isContract(BETS[name], state));
    if (!due || !hasChips || !stage.interactive || closure(BETS[due], state)) return stage.act('roll');
    this.#refuse(dueText(stage, due));
    return false;
  }

  /** The dice are in the air. */
  rolled(): void {
    const bets = Object.entries(this.#scene.state.bets);
    if (bets.length) this.#lastBets = bets;
    this.#moves = [];
    this.#scene.tool = 'bet';
  }

  /** Under classic rules a chip is the whole stake. */
  pick(chip: number): void {
    const stage = this.#stage;
    if (isCasino(stage)) Object.assign(this.#scene, { chip, tool: 'bet' });
    else this.#move(() => (!this.#scene.state.bets.pass || stage.act('take pass')) && this.#put('pass', chip));
  }

  /** Puts down the chip that the rack shows. */
  bet(name: string): void {
    const chip = chipOf(this.#stage, this.#scene);
    if (isCasino(this.#stage)) this.#move(() => this.#put(name, chip));
    else this.pick(chip);
  }

  /** Odds come down first, and then the come bet that shares their spot. */
  take(spot: string): void {
    const { base, number } = BETS[spot];
    const name = base && number !== 'point' && !this.#scene.state.bets[spot] ? base : spot;
    this.#move(() => this.#stage.act(`take ${name}`));
  }

  /** Puts the stakes back as they were before the last move, or says why one cannot go back up. */
  undo(): void {
    const [stage, scene] = [this.#stage, this.#scene];
    const before = this.#moves.pop() ?? [];
    const shut = before.find(([name, stake]) => stake && !BETS[name].base && closure(BETS[name], scene.state));
    if (shut)
      return this.#refuse(
        stage.text('no-undo', { bet: betName(stage, shut[0]), why: closedText(stage, scene.state, shut[0]) }),
      );
    this.#change(() => {
      for (const [name, stake] of before) {
        if (scene.state.bets[name] > stake) stage.act(`take ${name}`);
        this.#topUp([name, stake]);
      }
    });
  }

  repeat(): void {
    this.#move(() => this.#lastBets.forEach((wager) => this.#topUp(wager)));
  }

  /** Puts the last roll's winners back, once, if the visitor has asked for that. */
  leaveUp(): void {
    const stage = this.#stage;
    const { rolls, settled } = this.#scene.state;
    if (!stage.interactive || stage.busy || rolls === this.#leftUpAt) return;
    this.#leftUpAt = rolls;
    for (const { bet, stake } of leftUp(stage, settled)) this.#topUp([bet, stake]);
  }

  #refuse(why: string): void {
    this.#scene.notice = why;
    this.#stage.dismiss();
    this.#stage.say(why);
  }

  #shortfall([name, stake]: Wager): number {
    const { state } = this.#scene;
    return Math.min(stake - (state.bets[name] ?? 0), roomOn(BETS[name], state));
  }

  #topUp(wager: Wager): void {
    if (this.#shortfall(wager) > 0) this.#put(wager[0], this.#shortfall(wager));
  }

  /** A chip that is too large tops the bet up to what is allowed. With no room at all, the rules say why. */
  #put(name: string, chip: number): void {
    this.#stage.act(`bet ${name} ${Math.min(chip, roomOn(BETS[name], this.#scene.state)) || chip}`);
  }

  /** A change that Undo can take back. */
  #move(work: () => unknown): void {
    const before = this.#change(work);
    if (before.length) this.#moves.push(before);
  }

  /** Announces every stake that `work` changes, and returns those as they were. */
  #change(work: () => unknown): Wager[] {
    const [stage, scene] = [this.#stage, this.#scene];
    const before = scene.state.bets;
    work();
    const { state } = scene;
    const changed = Object.keys({ ...before, ...state.bets }).filter((name) => before[name] !== state.bets[name]);
    stage.say(
      changed
        .flatMap((name) => [stakeText(stage, state, name), paidText(stage, state, name)])
        .filter(Boolean)
        .join(' '),
    );
    return changed.map((name) => [name, before[name] ?? 0]);
  }
}
