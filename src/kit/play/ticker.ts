import { TICKS_PER_SECOND, type GameTypes, type Happening } from '../../logic/core/rules.js';
import type { Cabinet } from '../cabinet.js';
import { narrate } from './narrator.js';
import { Playback } from './pilot.js';
import type { Session } from './session.js';

/** How long a bot's finished game stays on the board. */
const AUTOPLAY_REST_TICKS = 2 * TICKS_PER_SECOND;
/** A clock on the scoreboard needs no more than this. */
const SCOREBOARD_TICKS = TICKS_PER_SECOND / 2;

/** Whether time passing would change anything. */
export function needsTicks({ director: { session }, view }: Cabinet): boolean {
  return session.status === 'playing' && (session.mode !== 'visitor' || (session.runner.hasClock && !view.resting?.()));
}

/** Lets one frame's ticks pass. */
export function runTicks(cabinet: Cabinet, count: number): void {
  const { director, view, timeline } = cabinet;
  const { session } = director;
  const { runner, pilot } = session;
  let happenings: Happening<GameTypes>[] = [];
  const collect = (happening: Happening<GameTypes>) => {
    const last = happenings.at(-1);
    const merged = last?.type === happening.type ? view.merge?.(last, happening) : undefined;
    if (merged) happenings.pop();
    happenings.push(merged ?? happening);
  };
  const flush = () => {
    narrate(cabinet, session, happenings);
    happenings = [];
  };

  for (let tick = 0; tick < count && director.session === session && session.status === 'playing'; tick++) {
    if (runner.world.ending) break;
    if (pilot) {
      for (const action of pilot.next(timeline.busy)) {
        runner.act(action, collect);
        cabinet.refresh();
      }
      if (!runner.hasClock) flush();
    } else if (view.tick) {
      // The view's actions are queued at once, so what came before them goes first.
      if (!view.merge) flush();
      view.tick();
    }
    if (!runner.hasClock || (pilot instanceof Playback && pilot.finished)) continue;
    runner.advance(1, collect);
    if (runner.ticks % SCOREBOARD_TICKS === 0) cabinet.host.requestUpdate();
  }
  if (director.session !== session) return;
  flush();
  if (pilot && !timeline.busy) finishPiloted(cabinet, session, count);
}

function finishPiloted(cabinet: Cabinet, session: Session, ticks: number): void {
  const { pilot, runner } = session;
  if (pilot instanceof Playback) {
    if (!pilot.finished) return;
    session.status = 'over';
    session.endShownAt = 0;
    cabinet.changed();
  } else if (runner.world.ending && ticks > 0) {
    if (session.restTicks === 0) cabinet.timeline.push({ deliver: () => cabinet.emitter.emit('autoplay-over', runner.result ?? {}) });
    session.restTicks += ticks;
    if (session.restTicks >= AUTOPLAY_REST_TICKS) cabinet.director.nextAutoplay();
  }
}
