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
  .frame:not(.by-pointer) :is(.spot, .net, .details):focus {
    outline: 3px solid #fff;
    outline-offset: -2px;
    box-shadow: 0 0 0 3px #000;
  }
  @media (hover: hover) {
    .spot:hover {
      background: #fff2;
    }
  }
  .net,
  .details {
    position: absolute;
    background: color-mix(in srgb, var(--_felt), #000 8%);
    box-shadow: 0 2px 6px #0008;
    color: var(--_felt-ink);
    cursor: pointer;
  }
  .net {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 24px;
    padding: 0;
    border: 1px solid;
    border-radius: 99px;
    font: inherit;
    font-size: min(1cqw + 11px, 5cqw);
    font-weight: 700;
    touch-action: manipulation;
  }
  .net::after {
    content: '';
    padding: 0.14em;
    border: solid;
    border-width: 0 2px 2px 0;
    rotate: 45deg;
    translate: 0 -20%;
  }
  .net[aria-expanded='true']::after {
    rotate: 225deg;
    translate: 0 20%;
  }
  .net.won {
    border-color: transparent;
    background: var(--_felt-accent);
    color: var(--_felt);
  }
  .details {
    inset: 22% 0 auto;
    width: min(94%, 400px);
    max-height: 75%;
    margin: 0 auto;
    padding: 4px 12px;
    overflow: auto;
    border: 1px solid;
    box-shadow: 0 6px 28px 6px #0009;
    border-radius: var(--_inner-radius);
    font-size: 13px;
    text-align: start;
  }
  .details li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 5px 0;
  }
  .details li + li {
    border-top: 1px solid #8886;
  }
  .details .won {
    color: var(--_felt-accent);
  }
  .layer .lost {
    color: var(--_felt-loss);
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
      radial-gradient(var(--_chip-ink) 44%, var(--_chip) 46% 56%, #0000 58%),
      repeating-conic-gradient(var(--_chip-ink) 0 18deg, var(--_chip) 0 60deg);
    box-shadow:
      inset 0 0 0 1px #8888,
      0 2px color-mix(in srgb, var(--_chip), #000 40%),
      0 3px 3px #0006;
    color: var(--_chip);
    font: inherit;
    font-size: clamp(10px, 3.9cqw, 13px);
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
  .caption:has(~ .panel .refused) {
    color: var(--_danger);
  }
`;
