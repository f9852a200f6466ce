/** Prints a figure beside its goal, if it has one. A miss makes the benchmark fail. */
export function report(name, figure, goal = '', isMet = true) {
  console.log(`${goal ? (isMet ? 'ok  ' : 'MISS') : '    '} ${name}: ${figure}${goal && ` (goal: ${goal})`}`);
  if (!isMet) process.exitCode = 1;
}

export const percent = (share) => `${(100 * share).toFixed(1)}%`;

export const percentile = (values, share) =>
  values.toSorted((first, second) => first - second)[Math.floor(values.length * share)];

/** The processor time that `work` takes, in milliseconds. Other programs disturb it less than they do the clock. */
export function cpuTime(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
