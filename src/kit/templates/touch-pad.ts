import { html, type TemplateResult } from 'lit';
import type { Focus } from '../controllers/focus.js';
import type { Input } from '../controllers/input.js';
import type { Control } from '../controls.js';
import { noFling } from '../no-fling.js';
import { isSimulated } from '../simulated.js';
import { icon } from './button.js';

export type TouchPad = typeof touchPad;

/**
 * Buttons for two thumbs that act as keys do: down while a finger is on them, and several at once.
 * The left thumb may slide from one of its buttons to another. The right one's each need a press.
 */
export function touchPad(
  controls: readonly Control[],
  input: Pick<Input, 'press' | 'release' | 'heldBy'>,
  focus: Pick<Focus, 'moveTo'>,
): TemplateResult {
  const [moves, actions] = ['left', 'right'].map((thumb) =>
    controls
      .filter(({ pad }) => pad?.thumb === thumb)
      .sort((first, second) => Number(first.pad?.order) - Number(second.pad?.order)),
  );
  const release = ({ pointerId }: PointerEvent) => input.release(pointerId);
  const noMenu = (event: Event) => event.preventDefault();

  function slide({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    const thumb = currentTarget as Element;
    const under = (thumb.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY);
    const control = moves[[...thumb.children].findIndex((child) => child.contains(under))];
    const held = input.heldBy(pointerId);
    if (control && held && control.command !== held) input.press({ holder: pointerId, control });
  }

  function padButton(control: Control): TemplateResult {
    const { command, label, pad } = control;
    const press = (event: PointerEvent) => {
      if (isSimulated(event)) return;
      event.preventDefault();
      focus.moveTo();
      input.press({ holder: event.pointerId, control });
    };
    const simulatedClick = (event: PointerEvent) => {
      if (!isSimulated(event)) return;
      input.press({ holder: command, control });
      input.release(command);
    };
    return html`
      <button
        type="button"
        class="button icon"
        part="button"
        tabindex="-1"
        aria-label=${label as string}
        @pointerdown=${press}
        @click=${simulatedClick}
      >
        ${pad?.icon ? icon(pad.icon) : label}
      </button>
    `;
  }

  return html`
    <div class="pad" part="pad" @contextmenu=${noMenu} @pointerup=${release} @touchmove=${noFling}>
      <div class="thumb" @pointermove=${slide} @pointerleave=${release}>${moves.map(padButton)}</div>
      <div class="thumb" @pointerleave=${release}>${actions.map(padButton)}</div>
    </div>
  `;
}
