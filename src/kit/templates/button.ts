import { html, nothing, type TemplateResult } from 'lit';
import { ref, type Ref } from '../ref.js';

/** Path data, stroked in a 24 × 24 box. */
export const icons = {
  play: 'M8 5v14l11-7z',
  pause: 'M9 5v14M15 5v14',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 6q4 6 0 12',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 10l5 5M21 10l-5 5',
  menu: 'M5 7h14M5 12h14M5 17h14',
  eye: 'M2 12q10-13 20 0-10 13-20 0M12 10a2 2 0 1 0 .01 0',
  flag: 'M6 21V4h13l-3 5 3 5H6',
  star: 'm12 2 3 6.5 7 1-5 5 1.2 7-6.2-3.4-6.2 3.4 1.2-7-5-5 7-1z',
  close: 'M6 6l12 12M18 6 6 18',
};

export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

let secondFinger: number | undefined;

/** A browser makes no click of a tap while another finger is down, as a thumb on the pad is. */
function clickForSecondFinger(event: PointerEvent): void {
  if (event.isPrimary || event.pointerType !== 'touch') return;
  const { type, pointerId, clientX, clientY } = event;
  const target = event.currentTarget as HTMLElement;
  if (type === 'pointerdown') secondFinger = pointerId;
  else if (
    pointerId === secondFinger &&
    target.contains((target.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY))
  )
    target.click();
}

export interface ButtonOptions {
  /** With an icon, the label becomes the button's name and tooltip. */
  readonly icon?: string;
  /** In the accent colour. */
  readonly primary?: boolean;
  /** Classes for the view's own styles. */
  readonly kind?: string;
  /** It looks and reads as disabled, and Tab passes it. But it keeps focus, so that a keyboard user does not lose their place. */
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** The game cannot be played without it, so it stays when the panel is folded away. */
  readonly essential?: boolean;
  readonly element?: Ref;
}

export function button(
  label: string,
  onClick: () => unknown,
  { icon: path, primary, essential, kind = '', disabled, pressed, element }: ButtonOptions = {},
): TemplateResult {
  return html`
    <button
      ${ref(element)}
      type="button"
      class="button ${path ? 'icon' : ''} ${primary ? 'primary' : ''} ${essential ? 'essential' : ''} ${kind}"
      part="button ${primary ? 'primary' : ''}"
      aria-label=${path ? label : nothing}
      title=${path ? label : nothing}
      tabindex=${disabled ? -1 : nothing}
      aria-disabled=${disabled ? 'true' : nothing}
      aria-pressed=${pressed ?? nothing}
      @click=${() => disabled || onClick()}
      @pointerdown=${clickForSecondFinger}
      @pointerup=${clickForSecondFinger}
    >
      ${path ? icon(path) : label}
    </button>
  `;
}

/** A labelled drop-down list. */
export function picker<Value extends string>(
  label: string,
  current: Value,
  choices: readonly (readonly [value: Value, text: string])[],
  onChange: (value: Value) => void,
): TemplateResult {
  const change = ({ target }: Event) => {
    const list = target as HTMLSelectElement;
    const chosen = list.value as Value;
    // The list shows what is in force, and the visitor may yet be asked and say no.
    list.value = current;
    onChange(chosen);
  };
  return html`
    <select class="button" part="button" aria-label=${label} title=${label} @change=${change}>
      ${choices.map(([value, text]) => html`<option value=${value} .selected=${value === current}>${text}</option>`)}
    </select>
  `;
}
