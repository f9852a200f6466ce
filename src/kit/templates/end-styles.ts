import { css } from 'lit';

/**
 * The end screen. It is `fresh` until the visitor skips its staging, and `staged` for a win or a new best. Every
 * animation here runs from its start to the plain styles, so without them the screen is simply finished.
 */
export const endStyles = css`
  .end {
    --_star-rim: oklch(from var(--_star) calc(l - 0.14) c calc(h - 18));
  }
  .rating {
    --_size: clamp(30px, 15cqh, 72px);
    display: flex;
    justify-content: center;
    align-items: end;
    direction: ltr;
  }
  .rating i {
    position: relative;
    width: var(--_size);
    height: var(--_size);
    rotate: calc(var(--_index) * 14deg - 14deg);
  }
  .rating :is(i:nth-child(2), i:only-child) {
    width: calc(var(--_size) * 1.25);
    height: calc(var(--_size) * 1.25);
    rotate: none;
  }
  .rating :is(b, svg) {
    position: absolute;
    inset: 0;
    fill: var(--_border);
    stroke-linejoin: round;
  }
  .rating b svg {
    fill: var(--_star);
    stroke: var(--_star-rim);
    filter: drop-shadow(0 2px 0 var(--_star-rim))
      drop-shadow(0 0 8px color-mix(in srgb, var(--_star) 55%, transparent));
  }
  /* The glint. */
  .rating b::after {
    content: '';
    position: absolute;
    inset: 0;
    background: linear-gradient(#fffc, #fff2);
    clip-path: polygon(50% 16%, 50% 52%, 16% 42%, 40% 39%);
  }

  .results {
    position: relative;
  }
  .led .stat:first-child {
    flex: 0 0 100%;
    height: auto;
    background: none;
    box-shadow: none;
  }
  .led .stat:first-child dd {
    position: relative;
    font: 800 min(var(--_lead, 44px), 130cqw / var(--_length)) / 1.1 var(--_lettering);
    font-variant-numeric: tabular-nums;
  }
  [data-count] {
    -webkit-text-fill-color: transparent;
  }
  [data-count]::after {
    content: attr(data-count) / '';
    position: absolute;
    inset: 0;
    -webkit-text-fill-color: currentColor;
  }
  .new-best {
    position: absolute;
    z-index: 1;
    inset-block-start: -3px;
    inset-inline-end: 0;
    max-width: 36%;
    padding: 2px 8px;
    border-radius: var(--_inner-radius);
    background: var(--_star);
    color: lab(from var(--_star) clamp(0, (49.5 - l) * 999, 100) 0 0);
    font-size: 12px;
    font-weight: 800;
    line-height: 1.2;
    rotate: 6deg;
  }
  .confetti {
    position: absolute;
    inset: 0;
    z-index: 1;
    overflow: hidden;
    pointer-events: none;
  }
  .confetti i {
    position: absolute;
    top: -16px;
    left: calc(var(--_across) * 100% + 1%);
    width: 8px;
    height: 13px;
    border-radius: 2px;
    background: var(--_star);
  }
  .confetti i:nth-child(3n) {
    background: var(--_accent);
  }
  .confetti i:nth-child(4n) {
    height: 8px;
    border-radius: 50%;
    background: var(--_surface);
  }
  .staged.end:has(.rating)::before {
    background:
      repeating-conic-gradient(#fff3 0 10deg, transparent 0 20deg),
      radial-gradient(var(--_star) 30%, color-mix(in srgb, var(--_star-rim) 94%, transparent));
  }
  @container stage (max-height: 420px) {
    .end .card {
      gap: 6px;
      padding-block: 10px;
    }
    .end .logo {
      position: absolute;
      inset-block-start: 8px;
      inset-inline-start: 8px;
      max-width: min(23%, 90px);
      height: 28px;
    }
    .rating {
      --_size: clamp(26px, 13cqh, 52px);
    }
    .results {
      --_lead: 28px;
    }
    .end .stat {
      height: 38px;
    }
  }
  /* Low and wide: the result on one side, and the buttons on the other. */
  @container stage (max-height: 400px) and (min-width: 480px) {
    .over-all .card {
      align-content: safe center;
      width: min(100cqw - 8px, 680px);
      min-height: min(100%, 240px);
      padding-inline: 10px min(42cqw, 290px);
    }
    .over-all .actions {
      position: absolute;
      inset-block: 44px 8px;
      inset-inline-end: 10px;
      display: grid;
      gap: 6px;
      align-content: safe center;
      width: calc(min(42cqw, 290px) - 22px);
      padding: 4px;
      overflow: auto;
    }
    .over-all .buttons {
      position: static;
      box-shadow: none;
    }
    .over-all .end .logo {
      inset-inline: auto 52px;
    }
  }
  /* Low and narrow: the figures stand in one row. */
  @container stage (max-height: 260px) and (max-width: 479px) {
    .led .stat:first-child {
      --_lead: 22px;
      flex: 2 0 42px;
    }
    .new-best {
      position: static;
      margin: auto;
      width: fit-content;
      rotate: none;
    }
  }

  /* The buttons fill up while the guard against a game's last presses runs out. */
  .guarded .buttons .button,
  .guarded ::slotted([data-primary]) {
    animation: guard var(--_guard) linear;
  }
  @media (prefers-reduced-motion: reduce) {
    .guarded .buttons .button,
    .guarded ::slotted([data-primary]) {
      animation-timing-function: step-end;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .fresh.staged .card {
      animation: rise 0.35s cubic-bezier(0.3, 1.5, 0.6, 1);
    }
    .fresh.staged .led .stat:first-child dd {
      animation: count 1.5s cubic-bezier(0.2, 0.6, 0.4, 1);
    }
    .fresh .rating b {
      animation: land 0.4s calc(0.35s + var(--_index) * 0.45s) cubic-bezier(0.4, 0, 0.6, 1.5) backwards;
    }
    .fresh .new-best {
      animation: land 0.3s 1.5s ease-in backwards;
    }
    .fresh .confetti i {
      animation: flutter calc(1.5s + var(--_luck) * 0.9s) calc(mod(var(--_luck) * 7, 1) * 0.9s) ease-in;
    }
  }
  @keyframes guard {
    from {
      mask: linear-gradient(90deg, #000 42%, #0006 58%) 100% / 240% no-clip;
    }
    to {
      mask: linear-gradient(90deg, #000 42%, #0006 58%) 0 / 240% no-clip;
    }
  }
  @keyframes rise {
    from {
      scale: 0.8;
    }
  }
  @keyframes count {
    from {
      scale: 0.8;
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 2.2;
      rotate: -30deg;
    }
  }
  @keyframes flutter {
    to {
      transform: translate(calc(var(--_luck) * 120px - 60px), calc(100cqh + 32px))
        rotate3d(1, var(--_luck), 0.6, calc(1.5turn + var(--_luck) * 2turn));
    }
  }
`;
