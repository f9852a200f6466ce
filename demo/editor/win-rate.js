import { find } from '../playground/dom.js';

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
  #measured;

  /** The figure on show is for a level that has since changed. */
  expire() {
    this.#worker?.terminate();
    this.#measured = this.stars = null;
    find('#balance').ariaBusy = 'true';
    find('#use-stars').disabled = true;
  }

  measure({ options, problem }, seed) {
    const job = { options, seeds: seed === undefined ? SEEDS : [seed] };
    const key = JSON.stringify([job, problem]);
    if (key === this.#measured) return;
    this.expire();
    this.#measured = key;
    if (problem) return this.#show('–', '', 0, 'It cannot play this level as it stands.');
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
