import { html, nothing, type TemplateResult } from 'lit';

/** Path data, stroked in a 24 × 24 box. */
export const icons = {
  play: 'M8 5v14l11-7z',
  pause: 'M9 5v14M15 5v14',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 6q4 6 0 12',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 10l5 5M21 10l-5 5',
  close: 'M6 6l12 12M18 6 6 18',
};

export const icon = (path: string): TemplateResult => html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export interface ButtonOptions {
  /** With an icon, the label becomes the button's name and tooltip. */
  readonly icon?: string;
  /** `primary` is the accent colour; other words are for the view's own styles. */
  readonly kind?: string;
  /** It looks and reads as disabled, and Tab passes it. But it keeps focus, so that a keyboard user does not lose their place. */
  readonly disabled?: boolean;
  readonly pressed?: boolean;
}

export function button(label: string, onClick: () => unknown, { icon: path, kind = '', disabled, pressed }: ButtonOptions = {}): TemplateResult {
  return html`
    <button
      type="button"
      class="button ${path ? 'icon' : ''} ${kind}"
      part="button ${kind.includes('primary') ? 'primary' : ''}"
      aria-label=${path ? label : nothing}
      title=${path ? label : nothing}
      tabindex=${disabled ? -1 : nothing}
      aria-disabled=${disabled ? 'true' : nothing}
      aria-pressed=${pressed ?? nothing}
      @click=${() => disabled || onClick()}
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
  return html`
    <select class="button" part="button" aria-label=${label} title=${label} @change=${(event: Event) => onChange((event.target as HTMLSelectElement).value as Value)}>
      ${choices.map(([value, text]) => html`<option value=${value} .selected=${value === current}>${text}</option>`)}
    </select>
  `;
}
