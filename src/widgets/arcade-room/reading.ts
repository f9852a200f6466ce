// What a room's state means to this visitor: what to tell them, and what they may do.
import { clockText, ordinalEnding, type Locale } from '../../kit/widget/index.js';
import type { Command, Entrant, RoundView } from '../../kit/widget/live/index.js';
import type { Text } from './messages.js';
import type { RoomState } from './state.js';
import type { Visit } from './visit.js';

/** A timed game that is this far behind has lost its connection, before the server can know. */
const LAG_MS = 2500;
const URGENT_SECONDS = 10;

/** The reasons that are a room's own. */
const REASONS = ['timeout', 'resigned', 'abandoned', 'agreed', 'both-out'];

export interface Choice {
  readonly label: string;
  readonly command: Command;
  readonly primary?: boolean;
  readonly disabled?: boolean;
}

export interface Reading {
  readonly headline: string;
  /** Without what the game's own end screen says. */
  readonly brief?: string;
  readonly choices?: readonly Choice[];
  /** For the game's scoreboard, which is in view when the room is not. */
  readonly figure?: { readonly label: string; readonly value: string };
}

/** Words for one visit. */
export class Reader {
  readonly #visit: Visit;
  readonly #state: RoomState;
  readonly #locale: Locale;
  readonly #text: (key: Text, values?: Record<string, string | number>) => string;

  constructor(visit: Visit, state: RoomState, locale: Locale) {
    this.#visit = visit;
    this.#state = state;
    this.#locale = locale;
    this.#text = locale.text;
  }

  /** The isolates keep a name in another script from reordering the line. */
  nameOf(seat: number): string {
    const { seats, round } = this.#state;
    const { name } = seats.find(({ id }) => id === seat) ?? round?.entrants[this.#state.entrantOf(seat)] ?? {};
    return name ? `\u2068${name}\u2069` : this.#text('player', { number: seat });
  }

  /** For a screen reader, since no clock is read out as it runs. Empty until the visitor's time is short. */
  get warning(): string {
    const own = this.#state.entrantOf(this.#state.you);
    const isShort = this.#state.live?.turn?.entrant === own && this.clockOf(own)?.isUrgent;
    return isShort ? this.#text('hurry', { time: this.#duration(URGENT_SECONDS) }) : '';
  }

  /** An entrant's time as it stands now. */
  clockOf(index: number): { readonly text: string; readonly isUrgent: boolean } | undefined {
    const { entrants, turn } = this.#state.round ?? {};
    const timeLeft = entrants?.[index]?.timeLeft;
    if (timeLeft === undefined) return undefined;
    const used = turn?.entrant === index && turn.since ? Math.max(0, this.#visit.now - turn.since) : 0;
    const seconds = Math.ceil(Math.max(0, timeLeft - used) / 1000);
    return { text: this.#locale.digits(clockText(seconds)), isUrgent: seconds < URGENT_SECONDS };
  }

  /** What to call an entrant whom the others are waiting for. In a race with no clock, that may be one who only thinks. */
  absenceOf(index: number): 'offline' | 'away' | undefined {
    const { claims, setup, seats, round } = this.#state;
    const claim = claims[index];
    if (!claim || !this.#visit.isConnected) return undefined;
    if (seats.some(({ id, presence }) => id === round?.entrants[index]?.seat && presence === 'gone')) return 'offline';
    if (this.#visit.heardAt <= claim - 1000 * setup.wait + LAG_MS) return undefined;
    return setup.kind === 'race' && !setup.isTimed ? 'away' : 'offline';
  }

  read(): Reading {
    const { round } = this.#state;
    const { isConnected, status } = this.#visit;
    const reading =
      !round || status === 'waiting' ? this.#waiting() : round.end ? this.#over(round) : this.#playing(round);
    if (isConnected) return reading;
    const figure = reading.figure && { label: this.#text('you'), value: this.#text('offline') };
    return { ...reading, headline: this.#text('reconnecting'), brief: undefined, figure };
  }

  #duration(seconds: number): string {
    return this.#locale.number(seconds, { style: 'unit', unit: 'second', unitDisplay: 'long' });
  }

  #choice(key: Text, command: Command, primary = true): Choice {
    return { label: this.#text(key), command, primary };
  }

  #names(seats: readonly { readonly id: number }[]): { name: string } {
    return { name: new Intl.ListFormat(this.#locale.language).format(seats.map(({ id }) => this.nameOf(id))) };
  }

  /** Why a game that has been asked for has not begun. */
  #awaitedReturn(): string {
    const away = this.#state.seats.filter(({ presence }) => presence !== 'here');
    return away.length ? this.#text('awaits-return', this.#names(away)) : this.#text('get-ready');
  }

  /** Whoever is alone, and is not waiting for a first guest, has been left. */
  #tooFew(): string {
    const { seats, round } = this.#state;
    return this.#text(seats.length === 1 && (round || seats[0].id > 1) ? 'left' : 'send-link');
  }

  #waiting(): Reading {
    const text = this.#text;
    const { setup, seats, seat, isInviter, round } = this.#state;
    if (!seat) return { headline: text(round ? 'too-late' : seats.length < setup.most ? 'not-seated' : 'seats-taken') };
    if (seats.length < setup.fewest) return { headline: this.#tooFew() };
    if (round || setup.kind === 'turns') return { headline: text('get-ready') };
    if (seats[0].isReady) return { headline: this.#awaitedReturn() };
    if (!isInviter) return { headline: text('awaits-start', this.#names([seats[0]])) };
    return {
      headline: text('can-start', this.#names(seats.slice(1))),
      choices: [this.#choice('start', { type: 'ready' })],
    };
  }

  #playing(round: RoundView): Reading {
    const text = this.#text;
    const { setup, you, claims } = this.#state;
    const { entrants, number } = round;
    const own = this.#state.entrantOf(you);
    const figure = this.#figure(round, own);
    const about = ({ seat }: Entrant) => ({ name: this.nameOf(seat) });
    const { shown } = this.#visit;
    const following = setup.kind === 'turns' || shown === own ? '' : ` ${text('following', about(entrants[shown]))}`;
    if (own < 0) return { headline: text('too-late') + following, figure };
    if (this.#visit.isElsewhere)
      return { headline: text('other-tab'), choices: [this.#choice('play-here', { type: 'take-over' })], figure };

    if (this.absenceOf(own) === 'away')
      return { headline: text('idle'), figure: { label: text('you'), value: text('away') } };

    const missing = entrants.findIndex((_, index) => index !== own && this.absenceOf(index));
    if (missing >= 0) {
      const seconds = Math.ceil(((claims[missing] as number) - this.#visit.now) / 1000);
      const claim = this.#choice(setup.kind === 'race' ? 'drop' : 'claim', { type: 'claim', round: number });
      const label = `${claim.label} (${this.#locale.digits(clockText(seconds))})`;
      const time = this.#duration(setup.wait);
      return {
        headline: text(setup.kind === 'race' ? 'missing-racer' : 'missing', { ...about(entrants[missing]), time }),
        choices: [seconds > 0 ? { ...claim, label, primary: false, disabled: true } : claim],
        figure: { label: this.nameOf(entrants[missing].seat), value: text(this.absenceOf(missing) as Text) },
      };
    }
    if (entrants[own].isDone) return { headline: text('awaits-finish') + following, figure };
    if (setup.kind !== 'turns') return { headline: text(setup.kind), figure };

    const draw = (key: Text, agrees: boolean, primary: boolean) =>
      this.#choice(key, { type: 'draw', round: number, agrees }, primary);
    const offering = entrants.find(({ offersDraw }) => offersDraw);
    if (entrants[own].offersDraw) return { headline: text('draw-offered'), figure };
    if (offering)
      return {
        headline: text('offers-draw', about(offering)),
        choices: [draw('accept', true, true), draw('decline', false, false)],
        figure: { label: this.nameOf(offering.seat), value: text('draw-question') },
      };
    const headline = text(setup.clock && !round.isUnderWay ? 'clocks-wait' : 'turns');
    return { headline, choices: [draw('offer-draw', true, false)], figure };
  }

  /** The clock that is running, else the visitor's place in a race, else the running score. */
  #figure({ entrants, turn }: RoundView, own: number): Reading['figure'] {
    const { number } = this.#locale;
    const clock = turn && this.clockOf(turn.entrant);
    if (clock)
      return {
        label: turn.entrant === own ? this.#text('you') : this.nameOf(entrants[turn.entrant].seat),
        value: clock.text,
      };
    const { place, seat } = entrants[this.#visit.shown];
    const label = seat === this.#state.you ? this.#text('place') : this.nameOf(seat);
    if (place) return { label, value: `${number(place)}/${number(entrants.length)}` };
    const { seats, you } = this.#state;
    const wins = seats.toSorted((first, second) => Number(second.id === you) - Number(first.id === you));
    return { label: this.#text('wins'), value: wins.map((seat) => number(seat.wins)).join('–') };
  }

  #over(round: RoundView): Reading {
    const text = this.#text;
    const { end, entrants } = round;
    const { setup, seats, seat, you, isInviter } = this.#state;
    const { winner = null, reason = '' } = end ?? {};
    const own = this.#state.entrantOf(you);
    const { place } = entrants[own] ?? {};
    // A tie for the lead is no draw for whoever came behind it.
    const tie = place && place > 1 ? '' : text('no-winner');
    const verdict = winner ? text(winner === you ? 'you-win' : 'they-win', { name: this.nameOf(winner) }) : tie;
    const why = REASONS.includes(reason) ? text(`by-${reason}` as Text) : '';
    const placed =
      place && winner !== you ? text('your-place', { place, th: ordinalEnding(place), count: entrants.length }) : '';
    const isOnScreen = setup.kind === 'turns' && ['resigned', 'agreed'].includes(reason);
    const joined = (...parts: string[]) => parts.filter(Boolean).join(' ');
    const say = (next: string, choice?: Choice): Reading => ({
      headline: joined(seat ? '' : text('finished'), verdict, why, placed, next),
      brief: joined(place ? verdict : '', isOnScreen ? '' : why, placed, next),
      choices: choice && [choice],
      // Another player's board has no end screen.
      figure: setup.kind === 'race' && this.#visit.shown !== own ? this.#figure(round, own) : undefined,
    });
    if (!seat) return say('');
    if (seats.length < setup.fewest) return say(this.#tooFew());
    const deciders = setup.kind === 'race' ? seats.slice(0, 1) : seats;
    const undecided = deciders.filter(({ isReady }) => !isReady);
    const keen = seats.filter(({ isReady, id }) => isReady && id !== you);
    if (!undecided.length) return say(this.#awaitedReturn());
    if (seat.isReady)
      return say(text(setup.kind === 'race' && !isInviter ? 'awaits-start' : 'awaits-rematch', this.#names(undecided)));
    return say(keen.length ? text('wants-rematch', this.#names(keen)) : '', this.#choice('rematch', { type: 'ready' }));
  }
}
