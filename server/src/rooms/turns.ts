import { Refusal } from '../errors.js';
import { MOST_TICKS, checkOwnAction, isActionError, type Play } from '../logic.js';
import { Round, type Opening } from './round.js';
import { Run, millisecondsOf, outOfStep } from './run.js';

/**
 * One game, in which the side to move also moves the game's own clock, if it has one.
 * The sides' clocks start once each has moved and all are looking.
 */
export class Turns extends Round {
  readonly runs: readonly [Run];
  readonly startsAt: number;
  readonly #sides: readonly string[];
  readonly #timeLeft: number[];
  readonly #moved = new Set<number>();
  readonly #drawOffers = new Set<number>();
  /** After an offer is turned down, the next waits for a move. */
  #declinedAt = -1;
  /** When the clock of the side to move began to run. */
  #since: number | null = null;
  /** Ticks with nobody to move are played at once, so the game may be this far ahead of the time of day. */
  #lead = 0;

  constructor(opening: Opening) {
    super(opening);
    const { rules, setup, seed, at } = opening;
    this.runs = [new Run(rules, setup, seed)];
    this.startsAt = at;
    this.#sides = rules.sides ?? [];
    this.#timeLeft = this.#sides.map(() => 1000 * (setup.clock?.time ?? 0));
    this.#playToNextTurn(at);
  }

  get dueAt(): number {
    return this.#since === null ? Infinity : this.#since + this.#timeLeft[this.#mover];
  }

  pass(now: number): void {
    if (now >= this.dueAt) this.giveUp(this.#mover, 'timeout', now);
    if (this.isUnderWay || this.end || this.#moved.size < this.#sides.length) return;
    this.isUnderWay = this.seats.every(({ presence }) => presence === 'here');
    this.#startClock(now);
  }

  override excuse(began: number, ended: number): void {
    super.excuse(began, ended);
    if (this.#since !== null) this.#since += Math.max(0, ended - Math.max(began, this.#since));
  }

  checkPlay(player: number, play: Play, now: number): boolean {
    const [{ runner }] = this.runs;
    const [first] = this.#newStepsIn(play, now);
    if (first) checkOwnAction(runner, this.#sides[player], first[1]);
    return !!first || (play.ticks > runner.ticks && this.#mover === player);
  }

  play(player: number, play: Play, now: number): void {
    const [run] = this.runs;
    const side = this.#sides[player];
    for (const [tick, action] of this.#newStepsIn(play, now)) {
      this.#advance(player, tick, now);
      checkOwnAction(run.runner, side, action);
      if (tick !== run.runner.ticks && action !== `resign ${side}`) throw outOfStep(`tick ${tick} has passed`);
      this.#change(now, () => run.act(action));
      this.#moved.add(player);
      if (!this.#drawOffers.has(player)) this.#drawOffers.clear();
    }
    this.#advance(player, play.ticks, now);
  }

  /** Among more sides than two, only the rules can say how the game goes on. Where they do not, it is drawn. */
  giveUp(player: number, reason: string, now: number): void {
    const [run] = this.runs;
    const isPair = this.#sides.length === 2;
    this.#change(now, () => {
      try {
        run.act(
          isPair && reason !== 'resigned'
            ? `ruling ${this.#sides[1 - player]} ${reason}`
            : `resign ${this.#sides[player]}`,
        );
      } catch (error) {
        if (!isActionError(error)) throw error;
      }
      if (!run.isOver && (run.steps.at(-1)?.[1] !== `resign ${this.#sides[player]}` || this.#mover === player))
        run.act(`ruling draw ${reason}`);
    });
  }

  override offerDraw(player: number, agrees: boolean, now: number): void {
    const [run] = this.runs;
    if (!agrees) {
      if (this.#drawOffers.size) this.#declinedAt = run.steps.length;
      return this.#drawOffers.clear();
    }
    if (this.#declinedAt === run.steps.length)
      throw new Refusal('draw-declined', 'A draw can be offered again after the next move');
    if (this.#drawOffers.add(player).size === this.#sides.length)
      this.#change(now, () => run.act('ruling draw agreed'));
  }

  protected missingSince(player: number): number | null {
    const { presence, goneSince } = this.seats[player];
    return presence === 'gone' && !this.details(player).isDone ? goneSince : null;
  }

  protected details(player: number) {
    const side = this.#sides[player];
    const hasResigned = this.#sides.length > 2 && this.runs[0].steps.some(([, action]) => action === `resign ${side}`);
    return {
      side,
      timeLeft: this.setup.clock ? this.#timeLeft[player] : undefined,
      offersDraw: !this.end && this.#drawOffers.has(player),
      isDone: !!this.end || hasResigned,
    };
  }

  protected override turnView() {
    return this.end || this.#mover < 0 ? undefined : { entrant: this.#mover, since: this.#since };
  }

  /** -1 while nobody is to move. */
  get #mover(): number {
    const { rules, world } = this.runs[0].runner;
    return world.ending ? -1 : this.#sides.indexOf(rules.turn?.(world) ?? '');
  }

  #newStepsIn(play: Play, now: number) {
    return this.runs[0].newStepsIn(play, now - this.startsAt + millisecondsOf(this.#lead));
  }

  #advance(player: number, tick: number, now: number): void {
    const [{ runner }] = this.runs;
    while (runner.ticks < tick && this.#mover === player) this.#change(now, () => runner.advance(1));
  }

  /** Makes a change to the game, and moves the clocks on if it passes the turn. */
  #change(now: number, change: () => void): void {
    const [mover, since] = [this.#mover, this.#since];
    change();
    if (this.#mover === mover) return;
    if (since !== null) this.#timeLeft[mover] = Math.max(0, this.#timeLeft[mover] - Math.max(0, now - since));
    if (since !== null && !this.runs[0].isOver) this.#timeLeft[mover] += 1000 * (this.setup.clock?.increment ?? 0);
    this.#playToNextTurn(now);
  }

  /** Plays the ticks in which nobody is to move, such as a shot's flight, and then begins the next turn or ends the round. */
  #playToNextTurn(now: number): void {
    const [run] = this.runs;
    const { runner } = run;
    const before = runner.ticks;
    while (runner.hasClock && !run.isOver && this.#mover < 0 && runner.ticks < before + MOST_TICKS) runner.advance(1);
    if (!run.isOver && this.#mover < 0) run.act('ruling draw stuck');
    this.#lead += runner.ticks - before;
    this.#startClock(now + millisecondsOf(runner.ticks - before));
    const { ending } = runner.world;
    if (ending) this.finish(ending.winner ? this.#sides.indexOf(ending.winner) : null, ending.reason);
  }

  #startClock(at: number): void {
    this.#since = this.isUnderWay && this.setup.clock && this.#mover >= 0 ? at : null;
  }
}
