import { ActionError } from '../../logic/core/errors.js';
import { checkOwnAction, type Play } from '../../logic/core/rooms.js';
import { TICKS_PER_SECOND } from '../../logic/core/rules.js';
import type { Runner } from '../../logic/core/runner.js';
import type { Attempt, Change, Feature, OptionChange } from '../feature.js';
import type { Features } from '../features.js';
import type { Driver, Game, Plan } from '../game.js';
import { KINDS } from '../kinds.js';
import { Follower } from './follower.js';
import type { Scene, Showing, Unconfirmed } from './scene.js';
import { Sender } from './sender.js';

/** How far a game in sight may be behind its time before it jumps ahead: the player's own, and one that is followed. */
const OWN_SLACK_TICKS = 6;
const FOLLOWED_SLACK_TICKS = 45;
/** How far the player's own may be ahead. */
const EARLY_TICKS = 30;

export type Host = Pick<Features, 'session' | 'plugInRoom' | 'nextByOptions'>;

/** The revision of the rules that this page plays by. */
export const revisionIn = ({ session }: Host): number => session.game.runner.rules.revision;

interface Needs {
  /** By the server's clock. */
  now(): number;
  /** Returns false where there is no connection. */
  send(play: Play): boolean;
  /** Somebody has pressed Play, or called `start`, while the players wait. */
  onStart(): void;
  /** Gives, once, what the player left `unconfirmed` on an earlier page. */
  takeUnconfirmed(): Unconfirmed | undefined;
}

/**
 * Keeps a room's game on the board, in step with the server. The player's own actions are played at once, and should
 * the server decide otherwise, the game is built again from what it has. An ending cannot be taken back, so it waits for
 * the server's word. The visitor's own game waits meanwhile.
 */
export class LiveGame implements Feature {
  readonly #host: Host;
  readonly #needs: Needs;
  /** Undefined where the options will call for another game. */
  #parked?: Game;
  #scene!: Scene;
  #runner!: Runner;
  /** Undefined while the players wait. */
  #follower?: Follower;
  #sender = new Sender();

  constructor(host: Host, scene: Scene, needs: Needs) {
    this.#host = host;
    this.#needs = needs;
    host.session.hide('host');
    const { undermost } = host.session.game;
    this.#parked = undermost.isIdle ? undefined : undermost;
    this.#build(scene);
  }

  /** What would be lost with this page. */
  get unconfirmed(): Unconfirmed | undefined {
    const { showing } = this.#scene;
    if (!showing?.isPlayer || showing.isDone) return undefined;
    const from = showing.run.steps.length;
    const steps = this.#follower?.steps.slice(from);
    return steps?.length ? { round: showing.round, from, steps } : undefined;
  }

  /** Call it whenever the scene changes, and often as time passes. */
  show(scene: Scene): void {
    const { session } = this.#host;
    const [before, { showing }] = [this.#scene.showing, scene];
    const follower = this.#follower;
    const isOverruled = showing?.ruling && !follower?.isRuled && this.#runner.world.ending;
    const isOther = showing?.run !== before?.run || showing?.isPlayer !== before?.isPlayer;
    if (isOther || isOverruled || follower?.hasStrayed) this.#build(scene);
    this.#scene = scene;
    // A replay may lie over a game that has ended, and over no other.
    const { game } = session;
    if (game.runner !== this.#runner && game.undermost.status !== 'over') session.put(() => game.undermost);
    if (showing && session.game.runner === this.#runner) session.batch(() => this.#keepUp(showing));
    this.#flush();
  }

  /** There is a new connection. */
  resend(): void {
    this.#sender.rewind();
  }

  /** The server has refused what was played here. */
  takeBack(): void {
    if (this.#scene.showing?.isDone === false) this.#build(this.#scene);
  }

  /** Has the countdown heard and read out. */
  count(seconds: number): void {
    this.#host.session.onCount.publish(seconds);
  }

  /** Brings the board into view, as a press of Play does. */
  engage(): void {
    this.#host.session.onEngage.publish();
  }

  /** Gives the board back to the visitor's own game. */
  close(): void {
    const { session } = this.#host;
    const parked = this.#parked;
    session.skip();
    this.#host.plugInRoom();
    if (parked) session.put(() => parked);
    else this.#host.nextByOptions({ prefersUnfinished: true });
    session.reveal();
  }

  /** Whatever asks for another game gets the room's again. A finished one is only being looked up. */
  supply({ kind, status }: Plan): Plan | undefined {
    if (KINDS[kind].isLive || kind === 'replay' || status === 'over') return undefined;
    return { kind: this.#kind, runner: this.#runner, status: this.#scene.showing ? 'playing' : 'ready' };
  }

  admit(attempt: Attempt, { runner, status }: Game): false | undefined {
    const { showing } = this.#scene;
    if (attempt.type === 'start' && !showing) this.#needs.onStart();
    if (attempt.type === 'start') return showing && status === 'ready' ? undefined : false;
    if (attempt.type !== 'act' || attempt.source === 'remote' || runner.world.ending) return undefined;
    if (!showing) throw new ActionError('The game in this room has not begun', 'not-begun');
    if (!showing.isPlayer) throw new ActionError('This page only watches the game', 'watching');
    if (typeof attempt.action === 'string') checkOwnAction(runner, showing.side, attempt.action);
    return undefined;
  }

  drive({ runner }: Game): Driver | undefined {
    const follower = this.#follower;
    if (runner !== follower?.runner) return undefined;
    const mayTick = () => this.#mayTick();
    const isUndecided = () => this.#scene.showing?.isUndecided;
    return {
      nextMoves: () => {
        this.#playDue();
        return follower === this.#follower ? follower.rivalMoves() : [];
      },
      get isFinished() {
        return !mayTick();
      },
      get mayOverrule() {
        return isUndecided();
      },
    };
  }

  committed(change: Change, { runner }: Game): void {
    if (change !== 'action' || runner !== this.#runner) return;
    this.#follower?.note(runner.actions?.at(-1)?.[1] ?? '');
    if (!runner.hasClock) this.#flush();
  }

  configure({ conflicts, isMoved }: OptionChange): boolean {
    if (conflicts || isMoved) this.#parked = undefined;
    return false;
  }

  get #kind() {
    return this.#scene.showing?.isPlayer === false ? 'watched' : 'shared';
  }

  /** The tick that a race or a battle has reached, if this page plays in one. */
  get #dueTick(): number | undefined {
    const { setup, showing } = this.#scene;
    if (setup.kind === 'turns' || !showing?.isPlayer || !setup.isTimed) return undefined;
    return Math.floor(((this.#needs.now() - showing.startsAt) * TICKS_PER_SECOND) / 1000);
  }

  /** In a game of turns the side to move has the clock, and while nobody is to move every page may run it. */
  #mayTick(): boolean {
    const { showing } = this.#scene;
    const { rules, world, ticks } = this.#runner;
    const due = this.#dueTick;
    if (due !== undefined) return ticks < due + EARLY_TICKS;
    return !!showing && (ticks < showing.run.ticks || (showing.isPlayer && rules.turn?.(world) === showing.side));
  }

  #build(scene: Scene): void {
    const { session } = this.#host;
    const { setup, showing } = scene;
    // What the page has yet to hear of the game before is told under the old scene.
    session.skip();
    const wasUnderWay = !!showing && showing.run === this.#scene?.showing?.run && session.game.isUnderWay;
    this.#scene = scene;
    const kind = this.#kind;
    const options = { ...setup.options, ...(showing?.isPlayer && showing.side && { [showing.side]: 'human' }) };
    const { runner } = session.make({ kind, options, seed: showing?.seed ?? '' });
    const unfinished = session.make({ kind, runner, status: 'playing' });
    this.#runner = runner;
    this.#follower = showing && new Follower(runner, showing);
    const left = showing?.isPlayer && this.#needs.takeUnconfirmed();
    if (left && left.round === showing.round && !showing.isDone) this.#follower?.playOn(left);
    this.#sender = new Sender();
    this.#host.plugInRoom(this);
    const hasBegun = runner.ticks > 0 || !!runner.actions?.length;
    // A game that is made from an ended runner is over in silence, which is right only if the page may have heard of it.
    const isEndUnheard = runner.world.ending && showing?.isPlayer && (wasUnderWay || showing.isUndecided);
    session.put(() =>
      isEndUnheard ? unfinished : session.make({ kind, runner, status: hasBegun ? 'playing' : 'ready' }),
    );
    if (showing && runner === session.game.runner) session.batch(() => this.#keepUp(showing));
  }

  #keepUp({ run, ruling, isPlayer, isDone }: Showing): void {
    const { session } = this.#host;
    const [follower, runner] = [this.#follower as Follower, this.#runner];
    if (session.game.status === 'ready') session.start('host');
    session.resume('host');

    // A page that is out of sight gets no frames, and a slow one too few.
    const due = this.#dueTick;
    const behind = Math.max(due ?? 0, run.ticks) - runner.ticks;
    const slack = !session.isAnimated ? 0 : due === undefined ? FOLLOWED_SLACK_TICKS : OWN_SLACK_TICKS;
    if (behind > slack && !(ruling && isPlayer)) session.advance((1000 * behind) / TICKS_PER_SECOND);
    this.#playDue();

    const hasSeenAll = isPlayer || follower.isUpToDate || (ruling && runner.ticks >= ruling[0]);
    if (ruling && hasSeenAll && !runner.world.ending) follower.rule(ruling, (action) => session.act(action, 'remote'));
    if (isPlayer && runner.world.ending) session.follow(session.game, []);
    const hasEnded = runner.world.ending || (isDone && hasSeenAll);
    if (!isPlayer && hasEnded && !session.busy && session.game.status === 'playing') session.stop();
  }

  #playDue(): void {
    const { session } = this.#host;
    const follower = this.#follower;
    const next = () =>
      session.game.runner === follower?.runner ? follower.nextAction(this.#kind === 'shared') : undefined;
    for (let action = next(); action !== undefined; action = next()) session.act(action, 'remote');
  }

  #flush(): void {
    const { setup, showing } = this.#scene;
    if (!this.#follower || !showing?.isPlayer || showing.isDone) return;
    this.#sender.flush(this.#follower, showing, setup, this.#needs.now(), this.#needs.send);
  }
}
