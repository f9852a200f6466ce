import { themeColors } from '../theme-colors.js';

const css = String.raw;

/** The frame's border and padding on each side, and the height of the scoreboard with its margin. */
export const EDGE = 9;
export const BAR = 52;

/** It lies over the room that is kept for the tag, and so moves nothing. */
export const firstBoardStyles =
  themeColors +
  css`
    :host {
      position: relative;
      break-inside: avoid;
    }
    .frame {
      position: absolute;
      inset: 0;
      overflow: hidden;
      padding: 8px;
      border: 1px solid var(--_border);
      border-radius: var(--_radius);
      background: var(--_surface);
      forced-color-adjust: none;
    }
    .frame:not(.controls-none)::before {
      content: '';
      display: block;
      height: 44px;
      margin-bottom: 8px;
      border-radius: var(--_inner-radius);
      background: var(--_tint);
    }
    .controls-none {
      padding: 0;
      border: 0;
      background: none;
    }
    canvas {
      display: block;
      max-width: 100%;
      margin: auto;
      border-radius: var(--_inner-radius);
      touch-action: manipulation;
    }
  `;
