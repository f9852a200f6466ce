import { css } from 'lit';

export const styles = css`
  :host(:state(casino)) {
    --_width: 900px;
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
  .frame:not(.by-pointer) .spot:focus {
    outline: 3px solid #fff;
    outline-offset: -2px;
    box-shadow: 0 0 0 3px #000;
  }
  @media (hover: hover) {
    .spot:hover {
      background: #fff2;
    }
  }
  .rack,
  .tools {
    display: flex;
    justify-content: center;
    gap: 4px;
  }
  .panel {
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
      repeating-conic-gradient(var(--_chip-ink) 0 18deg, var(--_chip) 0 60deg);
    box-shadow:
      inset 0 0 0 1px #8888,
      0 2px 2px #0006;
    color: var(--_chip-ink);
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
  [data-layout='side'] .below .caption {
    height: 5.4em;
    font-size: 13px;
  }
  [data-layout='side'].rules-casino .tools .button {
    flex: 1;
    font-size: 11px;
  }
  [data-layout='fold'] .below :is(.panel, .tools) {
    flex: none;
    width: 72px;
    margin-top: 2px;
  }
  .caption {
    align-content: safe center;
  }
`;
