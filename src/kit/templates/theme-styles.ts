import { css } from 'lit';

/**
 * The theme and the buttons, for games and widgets alike.
 * Slotted content inherits these properties, so the underscore keeps them from hiding a page's own.
 */
export const themeStyles = css`
  :host {
    display: block;
    writing-mode: horizontal-tb;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  .frame {
    --_surface: var(--arcade-surface, light-dark(#fbfaf8, #1b1e25));
    --_text: var(--arcade-text, light-dark(#1d2129, #eef0f4));
    --_muted: var(--arcade-muted, color-mix(in srgb, var(--_text) 72%, var(--_surface)));
    --_border: var(--arcade-border, color-mix(in srgb, var(--_text) 14%, var(--_surface)));
    --_accent: var(--arcade-accent, light-dark(#2757d6, #8fb0ff));
    /* Black or white, whichever reads better on the host's accent. It has no value until the host sets one. */
    --_on-own-accent: lab(from var(--arcade-accent) clamp(0, (49.5 - l) * 999, 100) 0 0);
    --_on-accent: var(--arcade-on-accent, var(--_on-own-accent, light-dark(#fff, #10182c)));
    --_danger: var(--arcade-danger, color-mix(in srgb, #ff2a1f 60%, var(--_text)));
    --_tint: color-mix(in srgb, var(--_text) 6%, var(--_surface));
    --_radius: var(--arcade-radius, 16px);
    --_inner-radius: calc(var(--_radius) * 0.6);
    --_target: 36px;
    --_gap: 6px;
    color: var(--_text);
    font: 400 14px/1.35 var(--arcade-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    text-align: center;
    text-indent: 0;
    text-transform: none;
    letter-spacing: normal;
    word-spacing: normal;
    word-break: normal;
    white-space: normal;
  }
  .theme-light {
    color-scheme: light;
  }
  .theme-dark {
    color-scheme: dark;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  @media (pointer: coarse) {
    .frame {
      --_target: 44px;
    }
  }

  .button {
    min-width: var(--_target);
    height: var(--_target);
    padding: 0 14px;
    border: 1px solid var(--_border);
    border-radius: var(--_inner-radius);
    background: var(--_tint);
    color: inherit;
    font: inherit;
    font-weight: 700;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }
  select.button {
    padding: 0 6px;
  }
  .icon {
    display: grid;
    flex: none;
    place-content: center;
    padding: 0;
  }
  .primary,
  .button[aria-pressed='true']:not(.icon) {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .button:active {
    filter: brightness(0.88);
  }
  @media (hover: hover) {
    .button:hover {
      border-color: var(--_muted);
    }
  }
  .button[aria-disabled] {
    border-color: var(--_border);
    opacity: 0.45;
    cursor: default;
  }
  .button svg {
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;
