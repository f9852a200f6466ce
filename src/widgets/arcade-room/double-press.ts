const DOUBLE_MS = 500;
const SAME_PLACE_PX = 24;

/**
 * A listener that drops the second click of a double. A press changes the room's buttons, so the second would land on
 * whatever has come in their place: the answer to a question, or the next player's seat.
 */
export class DoublePressGuard {
  readonly capture = true;
  #first?: MouseEvent;

  handleEvent(click: MouseEvent): void {
    // A key's click has no place.
    if (!click.detail) return;
    const first = this.#first;
    const isSecond =
      first &&
      click.timeStamp - first.timeStamp < DOUBLE_MS &&
      Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < SAME_PLACE_PX;
    if (isSecond) click.stopPropagation();
    else this.#first = click;
  }
}
