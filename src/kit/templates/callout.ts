import { css, html } from 'lit';
import type { Box, Size } from '../geometry.js';
import { placeOver } from './place.js';

export interface Callout {
  readonly text: string;
  readonly box?: Box;
  /** 0 is a plain notice, and 1 to 3 are ever louder praise. */
  readonly strength: number;
}

/** A word is never broken, so where one is too long for its room, the lettering shrinks. */
function fit({ target }: AnimationEvent): void {
  const words = target as HTMLElement;
  const room = (words.parentElement as HTMLElement).clientWidth;
  words.style.setProperty('--_fit', `${Math.min(1, room / words.offsetWidth)}`);
}

export function callout({ text, box, strength }: Callout, board: Size, onEnd: () => void): unknown {
  const words = html`
    <div
      class="callout ${strength ? 'praise' : ''}"
      part="callout"
      aria-hidden="true"
      .style=${`--_strength:${strength}`}
      @animationstart=${fit}
      @animationend=${onEnd}
    >${text}</div>
  `;
  return box ? html`<div class="callouts" .style=${placeOver(box, board)}>${words}</div>` : words;
}

export const calloutStyles = css`
  .callouts {
    container-type: inline-size;
    position: absolute;
  }
  .callout,
  .unfocused {
    position: absolute;
    top: 22%;
    left: 50%;
    width: max-content;
    min-width: min-content;
    max-width: 94%;
    padding: 0.2em 0.7em;
    border-radius: 0.8em;
    background: #000c;
    color: #fff;
    font-weight: 700;
    white-space: pre-line;
    unicode-bidi: plaintext;
    translate: -50%;
    pointer-events: none;
  }
  .frame:focus-within .unfocused {
    display: none;
  }
  .callout {
    font-size: calc(clamp(14px, 5cqw, 22px) * var(--_fit, 1));
    opacity: 0;
    animation: callout 1.3s ease-out;
  }
  .callouts .callout {
    top: 0;
    word-break: keep-all;
  }
  /* Light letters in a dark outline, which read on any board and hide little of it. */
  .praise {
    padding: 0 0.12em;
    background: none;
    color: color-mix(in srgb, var(--_star) calc(var(--_strength) * 33% - 13%), #fff);
    font: 800 calc(max(18px, 5cqw + var(--_strength) * 2.6cqw) * var(--_fit, 1)) / 1.1 var(--_lettering);
    word-break: keep-all;
    -webkit-text-stroke: 0.2em #151515;
    paint-order: stroke;
    filter: drop-shadow(0 0 calc(var(--_strength) * 0.09em - 0.09em) var(--_star));
    rotate: calc(1.5deg - var(--_strength) * 1.5deg);
    animation-duration: calc(1.1s + var(--_strength) * 0.2s);
  }
  @keyframes callout {
    0% {
      scale: 0.6;
    }
    9% {
      scale: calc(1 + var(--_strength) * 0.06);
    }
    9%,
    78% {
      opacity: 1;
    }
    18% {
      scale: 1;
    }
  }
  @media (pointer: coarse) {
    .unfocused {
      display: none;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .callout {
      scale: 1 !important;
    }
  }
  @media (forced-colors: active) {
    .callout {
      border: 1px solid;
      background: Canvas;
      -webkit-text-stroke: 0;
    }
  }
`;
