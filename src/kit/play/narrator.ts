import type { GameTypes, Happening } from '../../logic/core/rules.js';
import type { Cabinet } from '../cabinet.js';
import { endingNotes } from '../controllers/sound.js';
import type { CommonDetails } from '../events.js';
import type { Session } from './session.js';

/** Queues what happens in one game, so that the view shows it and the page hears of it in the same order. */
export function tell<Type extends keyof CommonDetails>(
  { timeline, emitter }: Cabinet,
  session: Session,
  type: Type,
  detail: Omit<CommonDetails[Type], 'game'>,
): void {
  if (session.mode === 'visitor') timeline.push({ deliver: () => emitter.emit(type, detail) });
}

/** Queues a run of happenings, then the score and the ending that they led to. */
export function narrate(cabinet: Cabinet, session: Session, happenings: Happening<GameTypes>[]): void {
  const { timeline, emitter, view } = cabinet;
  const { rules, world } = session.runner;
  for (const happening of happenings) {
    const { type, ...detail } = happening;
    const isPublic = session.mode === 'visitor' && rules.events.includes(type);
    timeline.push({
      show: () => view.show(happening),
      // The copy keeps a listener from changing what the view is still drawing.
      deliver: () => isPublic && emitter.emit(type, structuredClone(detail)),
    });
  }

  const { score } = world;
  if (score !== session.queuedScore) {
    session.queuedScore = score;
    timeline.push({ deliver: () => (session.shownScore = score) });
    tell(cabinet, session, 'game-score', { score });
  }

  if (world.ending && session.status !== 'over' && session.mode === 'visitor') {
    session.status = 'over';
    // Stored at once, so that reloading while the dice tumble cannot take the roll back.
    cabinet.storage.finish(session);
    timeline.push({ deliver: () => showEnding(cabinet, session) });
  }
}

function showEnding(cabinet: Cabinet, session: Session): void {
  const { result, record } = session.runner;
  if (!result) return;
  const { title = cabinet.locale.text(result.outcome), text } = cabinet.view.summary(result);
  session.endShownAt = performance.now();
  cabinet.announcer.say(title);
  cabinet.announcer.say(text);
  cabinet.sound.play(endingNotes(result.outcome));
  cabinet.changed();
  cabinet.emitter.emit('game-over', { ...result, record });
}
