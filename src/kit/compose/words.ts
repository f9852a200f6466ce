import { Announcer } from '../controllers/announcer.js';
import { Locale } from '../controllers/locale.js';
import { countdownNotes, endNotes, soundPlayer } from '../controllers/sound.js';
import { surviveTranslation } from '../controllers/translation.js';
import { messagesOf } from '../definition.js';
import { summaryOf } from '../templates/screens.js';
import { kitMessages } from '../text/messages.js';
import type { Core } from './core.js';
import type { Picture } from './picture.js';

export type Words = ReturnType<typeof composeWords>;

/** What the visitor reads and hears. */
export function composeWords({ host, definition, parts, features, view }: Core, { presence, rebuild }: Picture) {
  const { session, settings, config } = features;
  const locale = new Locale(
    host,
    [
      [definition.rules.name, messagesOf(definition)],
      ['common', kitMessages],
    ],
    rebuild,
  );
  const announcer = new Announcer(host, {
    isForVisitor: () => session.game.isVisitors,
    isBusy: () => session.busy,
    isTicking: () => session.isTicking,
  });
  const play = soundPlayer(host, {
    synth: parts.synth,
    isOn: () => settings().sound,
    isHeard: () => !config.choices.muted && presence.onScreen && session.game.kind !== 'bot',
  });
  surviveTranslation(host);

  config.choices.onMute.subscribe(() => host.requestUpdate());
  session.onGame.subscribe(() => announcer.clear());
  session.onEnd.subscribe((result) => {
    const { title, text } = summaryOf(result, session.game.isRace, view(), locale);
    announcer.say(title);
    announcer.say(text);
    play(endNotes(result.outcome));
  });
  session.onCount.subscribe((seconds) => {
    if (seconds) announcer.say(locale.number(seconds));
    play(countdownNotes(seconds));
  });
  session.onEvent.subscribe((type, { reason }) => {
    if (type === 'game-action') announcer.refusal = '';
    if (type === 'game-pause' && reason === 'player') announcer.say(locale.text('paused'));
  });
  return { locale, announcer, play };
}
