/** Prints a figure beside its goal. A miss makes the benchmark fail. */
export function report(name: string, figure: string, goal: string, isMet: boolean): void {
  console.log(`${isMet ? 'ok  ' : 'MISS'} ${name}: ${figure} (goal: ${goal})`);
  if (!isMet) process.exitCode = 1;
}
