import { css } from 'lit';

export const styles = css`
  :host(:state(casino)) {
    --_width: 900px;
  }
  .frame {
    --_chrome: 190px;
  }
  /* The casino table would sooner be scrolled than shrink its spots. */
  .frame.rules-casino {
    --_tallest: none;
    flex-flow: column;
  }
  .frame.frame.rules-casino > :is(.bar, .stage, .below) {
    position: relative;
    inset: auto;
    width: 100%;
    max-height: none;
  }
  .spot {
    position: absolute;
    padding: 0;
    border: 0;
    border-radius: 6px;
    background: none;
    cursor: pointer;
    touch-action: manipulation;
    forced-color-adjust: none;
  }
  .spot:focus-visible {
    outline: 3px solid #fff;
    outline-offset: -2px;
    box-shadow: 0 0 0 3px #000;
  }
  @media (hover: hover) {
    .spot:hover {
      background: #fff2;
    }
  }
  .panel,
  .rack,
  .tools {
    display: flex;
    justify-content: center;
    gap: 4px;
  }
  .panel {
    flex-wrap: wrap;
    gap: 8px 16px;
  }
  .rack {
    min-width: 0;
  }
  .tools {
    flex: 1 1 200px;
  }
  .rules-casino .tools {
    flex-basis: 400px;
    min-width: 0;
  }
  .tools .button {
    flex: 1;
    min-width: 0;
    padding: 0 2px;
    font-size: clamp(10px, 3.9cqw, 14px);
    line-height: 1.1;
    white-space: normal;
  }
  .tools .roll {
    flex: 1.3;
    font-size: 15px;
  }
  .chip {
    width: var(--_target);
    min-width: 0;
    aspect-ratio: 1;
    align-self: center;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background:
      radial-gradient(var(--_chip) 54%, #0000 56%),
      repeating-conic-gradient(#fff 0 18deg, var(--_chip) 0 60deg);
    box-shadow:
      inset 0 0 0 1px #8888,
      0 2px 2px #0006;
    color: #fff;
    font: inherit;
    font-size: 11px;
    font-weight: 700;
    cursor: pointer;
    touch-action: manipulation;
    forced-color-adjust: none;
  }
  .chip[aria-pressed='true'] {
    box-shadow:
      0 0 0 1px var(--_surface),
      0 0 0 3px var(--_text);
  }
  .chip[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  @container frame (max-width: 659px) {
    .rules-casino .caption {
      height: 4em;
      font-size: clamp(10px, 4cqw, 13px);
    }
  }
  .caption {
    align-content: safe center;
  }
`;
