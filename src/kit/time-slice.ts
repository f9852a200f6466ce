/** Well under the 50 ms at which a task counts as long, since the work that crosses the line still runs to its end. */
const SLICE_MS = 12;

let deadline = 0;
let lateComers = 0;
let nextSlice: Promise<void> | undefined;

/**
 * Shares one budget among all elements, so that fifty first renders or first paints spread over several tasks.
 * Returns nothing while there is time left, or else a promise to wait for before asking again.
 * `urgent` work may run late if it is the first to be late, since the page is then not crowded.
 */
export function waitForSlice({ urgent = false } = {}): Promise<void> | undefined {
  if (nextSlice) {
    if (performance.now() < deadline) return undefined;
    lateComers++;
    return urgent && lateComers === 1 ? undefined : nextSlice;
  }
  deadline = performance.now() + SLICE_MS;
  lateComers = 0;
  nextSlice = new Promise((resolve) => {
    setTimeout(() => resolve((nextSlice = undefined)));
  });
  return undefined;
}

/** Whatever asks next waits for the next task. */
export function endSlice(): void {
  deadline = 0;
}
