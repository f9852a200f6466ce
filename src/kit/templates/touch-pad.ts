import { html, type TemplateResult } from 'lit';
import { isSimulated } from '../simulated.js';
import { icon } from './button.js';

export interface PadButton {
  readonly command: string;
  readonly label: string;
  /** Path data, stroked in a 24 × 24 box. Without it, the label shows. */
  readonly icon?: string;
}

/** Where a pad's presses go. A holder is one finger. */
interface Fingers {
  press(holder: string | number, command: string): void;
  release(holder: string | number): void;
  heldBy(holder: string | number): string | undefined;
}

/** A view makes it with `touchPad`, so that a game without one ships none of this. */
export type TouchPad = (fingers: Fingers, focus: { moveTo(): void }) => TemplateResult;

/**
 * Buttons for two thumbs that act as keys do: down while a finger is on them, and several at once.
 * The left thumb may slide from one of its `moves` to another. The right one's `actions` each need a press.
 */
export function touchPad(moves: PadButton[], actions: PadButton[]): TouchPad {
  return (fingers, focus) => {
    const release = ({ pointerId }: PointerEvent) => fingers.release(pointerId);
    const noMenu = (event: Event) => event.preventDefault();

    function slide({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
      const thumb = currentTarget as Element;
      const under = (thumb.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY);
      const move = moves[[...thumb.children].findIndex((child) => child.contains(under))];
      const held = fingers.heldBy(pointerId);
      if (!move || !held || move.command === held) return;
      fingers.release(pointerId);
      fingers.press(pointerId, move.command);
    }

    function padButton({ command, label, icon: path }: PadButton): TemplateResult {
      const press = (event: PointerEvent) => {
        if (isSimulated(event)) return;
        event.preventDefault();
        focus.moveTo();
        fingers.press(event.pointerId, command);
      };
      const simulatedClick = (event: PointerEvent) => {
        if (!isSimulated(event)) return;
        fingers.press(command, command);
        fingers.release(command);
      };
      return html`
        <button
          type="button"
          class="button icon"
          part="button"
          tabindex="-1"
          aria-label=${label}
          @pointerdown=${press}
          @click=${simulatedClick}
        >
          ${path ? icon(path) : label}
        </button>
      `;
    }

    return html`
      <div class="pad" part="pad" @contextmenu=${noMenu} @pointerup=${release}>
        <div class="thumb" @pointermove=${slide} @pointerleave=${release}>${moves.map(padButton)}</div>
        <div class="thumb" @pointerleave=${release}>${actions.map(padButton)}</div>
      </div>
    `;
  };
}
