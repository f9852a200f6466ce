/**
 * For `touchmove`, where `touch-action: none` holds the page still. After a quick stroke there, Chromium still runs a
 * fling that moves nothing, and spends the next tap on stopping it.
 */
export const noFling = {
  passive: false,
  handleEvent(event: TouchEvent): void {
    if (event.cancelable) event.preventDefault();
  },
};
