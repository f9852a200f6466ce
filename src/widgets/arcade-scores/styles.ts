import { css } from 'lit';

export const styles = css`
  :host(arcade-scores) {
    max-width: 480px;
  }
  :host(arcade-scores:not([slot])) {
    margin-top: 8px;
  }
  .panel {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 10px;
  }
  /* On a game's screen, it is part of the card. */
  :host([slot='extra']) .panel {
    padding: 0;
    border: 0;
  }
  :host([slot='extra']) .vacant {
    display: none;
  }
  .news {
    min-height: 1.35em;
  }
  form.buttons {
    flex-wrap: nowrap;
  }
  form.buttons button {
    flex: none;
    padding: 0 14px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
  }
  th {
    padding: 0;
  }
  td {
    height: var(--_target);
    padding: 0 6px;
    border-top: 1px solid var(--_border);
    white-space: nowrap;
  }
  td:last-child {
    padding: 0;
  }
  td .button {
    border-color: transparent;
    background: none;
  }
  td .button svg {
    width: 16px;
  }
  .vacant td,
  tr:not(:has(button)) td {
    height: calc(var(--_target) + 1px);
  }
  .rank {
    width: 2.2em;
    min-width: 2.2em;
    color: var(--_muted);
  }
  tr:nth-child(-n + 3):not(.vacant) .rank {
    color: var(--_accent);
    font-weight: 700;
  }
  .who {
    width: 100%;
    max-width: 0;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
  }
  .result {
    font-weight: 700;
    text-align: end;
  }
  .own {
    background: color-mix(in srgb, var(--_accent) 12%, var(--_surface));
    font-weight: 700;
  }
  .beyond td {
    border-top: 3px double var(--_border);
  }
`;
