import { css, unsafeCSS } from 'lit';
import { themeColors } from '../theme-colors.js';

const rest = css`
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
    --_muted: var(--arcade-muted, color-mix(in srgb, var(--_text) 72%, var(--_surface)));
    /* Black or white, whichever reads better on the host's accent. It has no value until the host sets one. */
    --_on-own-accent: lab(from var(--arcade-accent) clamp(0, (49.5 - l) * 999, 100) 0 0);
    --_on-accent: var(--arcade-on-accent, var(--_on-own-accent, light-dark(#fff, #10182c)));
    --_star: var(--arcade-star, #ffc21a);
    --_lettering: var(--arcade-font, var(--_skin-lettering, var(--_skin-font, system-ui, sans-serif)));
    --_target: 36px;
    --_gap: 6px;
    color: var(--_text);
    font-variant-numeric: tabular-nums;
    text-align: center;
    text-indent: 0;
    text-transform: none;
    letter-spacing: normal;
    word-spacing: normal;
    word-break: normal;
    white-space: normal;
  }
  /* Rather a moment of nothing than a flash of the plain look. A skin that is slow or lost is not waited for. */
  .awaits-skin {
    animation: await-skin 1s step-end;
  }
  @keyframes await-skin {
    from {
      opacity: 0;
    }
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
    box-shadow:
      inset 0 1px #fff3,
      inset 0 -2px #0002;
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

/** The theme and the buttons, for games and widgets alike. */
export const themeStyles = [unsafeCSS(themeColors), rest];
