import { energy, overlaps } from '../../logic/bounce-box/measures.js';
import { cpuTime, percent, report } from '../support/report.mjs';
import { matter, ours, rapier } from './engines.js';

const PILE = { balls: 1000, radius: 4, gravity: 980, restitution: 0.5 };

/** Balls that cover 30% of a square box. */
function gas(balls, velocity = '180 120') {
  const side = Math.round(Math.sqrt((balls * Math.PI * 4 * 4) / 0.3));
  return { balls, radius: 4, boxWidth: side, boxHeight: side, velocity };
}

const timeSteps = (engine, steps) =>
  cpuTime(() => {
    for (let step = 0; step < steps; step++) engine.step();
  });

/** Steps the engines in turn, so that each meets the same disturbances. The first round warms them up. */
function race(engines, rounds, steps) {
  const times = Array.from({ length: rounds }, () => engines.map((engine) => timeSteps(engine, steps))).slice(1);
  return engines.map((_, index) => times.reduce((total, round) => total + round[index], 0) / times.length / steps);
}

function elastic(velocity, peers) {
  console.log(`5,000 balls, 30% fill, elastic, no gravity, velocity ${velocity}, 600 steps`);
  const engines = [ours, ...peers].map((create) => create(gas(5000, velocity)));
  const before = energy(engines[0].read());
  const times = race(engines, 6, 100);
  const drifts = engines.map((engine) => energy(engine.read()) / before - 1);
  report('A step', `${times[0].toFixed(3)} ms`);
  peers.forEach(({ name }, index) =>
    report(`${name}: a step, energy`, `${times[index + 1].toFixed(2)} ms, ${percent(drifts[index + 1])}`),
  );
  report(
    'Faster than Rapier',
    `${(times[1] / times[0]).toFixed(1)} times`,
    'at least 10, aim 25',
    times[1] >= 10 * times[0],
  );
  report('Energy drift', Math.abs(drifts[0]).toExponential(1), 'under 1e-6', Math.abs(drifts[0]) < 1e-6);
}

function scaling() {
  console.log('20,000 against 2,000 balls at the same fill');
  const [many, few] = race([ours(gas(20_000)), ours(gas(2000))], 7, 100);
  report('A step', `${many.toFixed(2)} and ${few.toFixed(3)} ms`);
  report('Ratio', (many / few).toFixed(1), 'at most 15', many <= 15 * few);
}

function pile() {
  console.log('A pile of 1,000, restitution 0.5');
  timeSteps(ours(PILE), 300);
  timeSteps(rapier(PILE), 300);
  const engines = [ours, rapier, matter].map((create) => create(PILE));
  const times = [0, 0, 0];
  let steps = 0;
  for (; steps < 1800 && engines[0].read().awake; steps += 10)
    engines.forEach((engine, index) => (times[index] += timeSteps(engine, 10)));
  const [time, rapierTime, matterTime] = times.map((total) => total / steps);
  const { mean, worst } = overlaps(engines[0].read());
  report('A step while it settles', `${time.toFixed(2)} ms`, "no slower than Rapier's", time <= rapierTime);
  report('Asleep after', `${(steps / 60).toFixed(1)} s`, 'within 15 s', steps <= 900);
  report('Mean overlap', percent(mean), 'under 2%', mean < 0.02);
  report('Worst overlap', percent(worst), 'under 11%', worst < 0.11);
  for (const [name, engine, ms] of [
    ['Rapier', engines[1], rapierTime],
    ['matter-js', engines[2], matterTime],
  ]) {
    timeSteps(engine, 900 - steps);
    const peer = overlaps(engine.read());
    report(
      `${name}: a step; overlaps and awake at 15 s`,
      `${ms.toFixed(2)} ms; ${percent(peer.mean)}, ${percent(peer.worst)}, ${engine.read().awake}`,
    );
  }
}

export function benchPhysics() {
  // Rapier gains energy, and so slows down, the faster the balls go. The gentle scene is the fairer one.
  elastic('30 20', [rapier, matter]);
  elastic('180 120', [rapier]);
  scaling();
  pile();
}
