import { find } from '../playground/dom.js';

/** How long the bot and the game wait for the next stroke. */
export const PAINTING_MS = 200;

/** Those of the balance command, so that both give one figure. */
const SEEDS = Array.from({ length: 200 }, (_, index) => `balance-${index}`);

const VERDICTS = [
  [0.85, 'Easy'],
  [0.6, 'Fair'],
  [0.3, 'Hard'],
  [Number.MIN_VALUE, 'Very hard'],
  [0, 'Out of reach'],
];

/** The card with the bot's results on one level. */
export class WinRate {
  /** The scores that it suggests for two stars and three, once there are any. */
  stars = null;
  #worker;
  #waiting;
  #measured;

  /** Takes the figure on show for stale at once, and measures a level that has changed once it is left alone. */
  measure({ options, problem }, seed) {
    const job = { options, seeds: seed === undefined ? SEEDS : [seed] };
    const key = JSON.stringify([job, problem]);
    if (key === this.#measured) return;
    this.#measured = key;
    this.#worker?.terminate();
    clearTimeout(this.#waiting);
    this.stars = null;
    find('#balance').ariaBusy = 'true';
    find('#use-stars').disabled = true;
    if (problem) this.#show('–', '', 0, 'It can’t play this level until the error is fixed.');
    else this.#waiting = setTimeout(() => this.#start(job), PAINTING_MS);
  }

  #start(job) {
    this.#worker = new Worker(new URL('bot.js', import.meta.url), { type: 'module' });
    this.#worker.onmessage = ({ data }) => this.#report(data, job.seeds.length);
    this.#worker.onerror = () => this.#show('–', '', 0, 'The bot could not be started.');
    this.#worker.postMessage(job);
  }

  #report({ winRate, swaps, stars }, games) {
    const [, verdict] = VERDICTS.find(([least]) => winRate >= least);
    const pace = swaps === null ? '' : ` A typical win takes ${swaps} swaps.`;
    const details = `Of ${games === 1 ? 'the one game that the seed deals' : `${games} games`}, looking one wave ahead.${pace}`;
    this.stars = stars;
    this.#show(`${Math.round(100 * winRate)}%`, verdict, winRate, details);
  }

  #show(rate, verdict, share, details) {
    find('#rate').textContent = rate;
    find('#verdict').textContent = verdict;
    find('#bar').style.width = `${100 * share}%`;
    find('#details').textContent = details;
    find('#use-stars').disabled = !this.stars;
    find('#balance').ariaBusy = 'false';
  }
}
