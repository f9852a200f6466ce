import { html, nothing, type TemplateResult } from 'lit';
import { button, icons, measureText, type Locale } from '../../kit/widget/index.js';
import type { Command, Progress } from '../../kit/widget/live/index.js';
import type { Reader } from './reading.js';
import type { RoomState } from './state.js';

const PRESENCES = { here: '', hidden: 'away', gone: 'offline' } as const;

/** The players, each with their clock or their progress. A finished race is in the order of its places. */
export function roster(
  state: RoomState,
  reader: Reader,
  locale: Locale,
  ask: (command: Command) => void,
): TemplateResult {
  const { text, number } = locale;
  const { seats, round, live, runs, you, isInviter } = state;
  const entrantOf = (id: number) => round?.entrants[state.entrantOf(id)];
  const ids = [...new Set([...seats.map(({ id }) => id), ...(round?.entrants.map(({ seat }) => seat) ?? [])])];
  if (round?.end) ids.sort((first, second) => (entrantOf(first)?.place ?? 99) - (entrantOf(second)?.place ?? 99));
  const farthest = Math.max(1, ...runs.map(({ progress }) => progress?.goal ?? progress?.value ?? 0));
  // Until somebody leads, a 1 by each name would read as their number.
  const isLevel = live?.entrants.every(({ place }) => place === 1);
  const hasScore = seats.some(({ wins }) => wins);
  const progressText = ({ value, goal, spent }: Progress) => number(spent ?? value) + (goal ? `/${number(goal)}` : '');

  function row(id: number): TemplateResult {
    const seat = seats.find((each) => each.id === id);
    const [index, entrant] = [state.entrantOf(id), entrantOf(id)];
    const { place, result, isDone } = entrant ?? {};
    const progress = place ? runs[index].progress : undefined;
    const clock = reader.clockOf(index);
    const name = reader.nameOf(id);
    const presence = !seat ? 'has-left' : id === you ? '' : (reader.absenceOf(index) ?? PRESENCES[seat.presence]);
    const notes = [
      presence && text(presence),
      place && isDone && !result?.measure && text(result ? 'unfinished' : 'gave-up'),
      hasScore && seat && text('win-count', { count: seat.wins }),
    ];
    const figure =
      clock?.text ?? (result?.measure ? measureText(result.measure, locale) : progress && progressText(progress));
    const isToMove = round?.turn?.entrant === index;
    const free = () => ask({ type: 'free', seat: id });
    return html`
      <li part="player" class=${isToMove ? 'to-move' : ''} aria-current=${isToMove ? 'true' : nothing}>
        <span class="mark ${presence}">${place && !isLevel ? number(place) : nothing}</span>
        <span class="who">
          <b>${id !== you ? name : seat?.name ? text('named-you', { name }) : text('you')}</b>
          <span class="note">${notes.filter(Boolean).join(' · ')}</span>
          ${progress && progress.spent === undefined ? html`<span class="track" .style=${`--_progress:${Math.max(0, progress.value) / farthest}`}></span>` : nothing}
        </span>
        <span class="amount ${live && clock?.isUrgent ? 'urgent' : ''}">${figure}</span>
        ${isInviter && seat && id !== you && !live?.isUnderWay ? button(text('free', { name }), free, { icon: icons.close }) : nothing}
      </li>
    `;
  }

  return html`<ul aria-label=${text('players')}>${ids.map(row)}</ul>`;
}
