import { html, nothing, type TemplateResult } from 'lit';
import { button, type Locale } from '../../kit/widget/index.js';
import type { Command } from '../../kit/widget/live/index.js';
import type { Choice, Reader, Reading } from './reading.js';
import { roster } from './roster.js';
import type { RoomState } from './state.js';
import type { Visit } from './visit.js';

/** Something that would lose the game, and so is put to the visitor first. */
export type Question = 'resign' | 'leave';

export interface Facts {
  readonly visit: Visit;
  readonly state: RoomState;
  readonly reader: Reader;
  readonly reading: Reading;
  readonly locale: Locale;
  readonly link: string;
  readonly name: string;
  readonly isCopied: boolean;
  readonly question?: Question;
  setQuestion(question?: Question): void;
  ask(command: Command): void;
  rename(name: string): void;
  copy(): void;
  /** Only where the device has a share sheet. */
  readonly share?: () => void;
  /** Only where there is a finished game on the board. */
  readonly replay?: () => void;
  leave(): void;
}

const choiceButton = ({ label, command, ...options }: Choice, { ask }: Facts) =>
  button(label, () => ask(command), options);

const isAlone = ({ state: { seat, seats, setup, live } }: Facts) => !!seat && !live && seats.length < setup.fewest;

const sendButtons = ({ locale: { text }, isCopied, copy, share }: Facts, primary: boolean) => [
  share ? button(text('share'), share, { primary }) : nothing,
  button(text(isCopied ? 'copied' : 'copy'), copy, { primary: primary && !share }),
];

function linkField(facts: Facts): unknown {
  const { state, locale, link } = facts;
  if (!state.seat || state.live || state.seats.length >= state.setup.most) return nothing;
  const select = ({ target }: Event) => (target as HTMLInputElement).select();
  return html`
    <div class="buttons link">
      <input class="button" part="link" readonly dir="ltr" aria-label=${locale.text('link')} .value=${link} @focus=${select} />
      ${sendButtons(facts, isAlone(facts))}
    </div>
  `;
}

function actions(facts: Facts, isPlaying: boolean): unknown {
  const { state, reading, locale, question, setQuestion, ask, replay, name } = facts;
  const { text } = locale;
  const { live, seat, seats, setup } = state;
  const resign = text(setup.kind === 'race' ? 'give-up' : 'resign');
  if (live && isPlaying && question) {
    const goAhead = () => (question === 'leave' ? facts.leave() : ask({ type: 'resign', round: live.number }));
    const label = question === 'leave' ? text('leave') : resign;
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      setQuestion();
    };
    return html`
      <div class="buttons" role="alertdialog" aria-label=${label} aria-describedby="why" @keydown=${onKey}>
        <p class="wide" id="why">${text('ask-resign')}</p>
        ${button(text('cancel'), () => setQuestion())} ${button(label, goAhead, { primary: true })}
      </div>
    `;
  }
  const canSit = !seat && !live && seats.length < setup.most;
  return html`
    <div class="buttons actions">
      ${reading.choices?.map((choice) => choiceButton(choice, facts))}
      ${isPlaying ? button(resign, () => setQuestion('resign')) : nothing}
      ${canSit ? button(text('sit'), () => ask({ type: 'sit', name }), { primary: true }) : nothing}
      ${replay ? button(text('watch'), replay) : nothing}
    </div>
  `;
}

/** All of a room that stands beside the game, under its headline. */
export function panel(facts: Facts): TemplateResult {
  const { visit, state, reader, locale, name, ask, rename } = facts;
  const { text } = locale;
  const isPlaying = visit.status === 'playing' && state.live?.entrants[state.entrantOf(state.you)]?.isDone === false;
  const leave = () => (isPlaying && state.live?.isUnderWay ? facts.setQuestion('leave') : facts.leave());
  const onChange = ({ target }: Event) => rename((target as HTMLInputElement).value);
  return html`
    ${linkField(facts)}${roster(state, reader, locale, ask)}${actions(facts, isPlaying)}
    <div class="foot">
      ${
        state.seat
          ? html`<input
              class="button"
              part="name"
              dir="auto"
              autocomplete="nickname"
              enterkeyhint="done"
              maxlength="200"
              aria-label=${text('your-name')}
              aria-invalid=${visit.setback === 'bad-name'}
              placeholder=${text('your-name')}
              .value=${name}
              @change=${onChange}
            />`
          : nothing
      }
      ${button(text('leave'), leave, { kind: 'quiet' })}
    </div>
  `;
}

/** What the game's start or end screen says, since on a phone the room itself is out of sight. */
export function card(facts: Facts): TemplateResult {
  const { visit, reading, locale } = facts;
  const { headline, brief = headline, choices = [] } = reading;
  const buttons =
    visit.status === 'waiting' && isAlone(facts)
      ? sendButtons(facts, true)
      : choices.map((choice) => choiceButton(choice, facts));
  return html`
    ${visit.countdown ? html`<p class="count" aria-hidden="true">${locale.number(visit.countdown)}</p>` : nothing}
    ${brief ? html`<p class="headline">${brief}</p>` : nothing}
    <div class="buttons actions">${buttons}</div>
  `;
}
