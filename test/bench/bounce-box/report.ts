/** The processor time that `work` takes, in milliseconds. Other programs disturb it less than they do the clock. */
export function cpuTime(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export const percent = (share) => `${(100 * share).toFixed(1)}%`;

export function report(name, figure, goal = '', met = true) {
  console.log(`  ${name.padEnd(46)} ${String(figure).padEnd(24)} ${goal && `goal: ${goal}${met ? '' : '  MISSED'}`}`.trimEnd());
}
