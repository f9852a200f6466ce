import { css } from 'lit';

export const styles = css`
  :host(arcade-share) {
    max-width: 480px;
  }
  :host(arcade-share:not([slot])) {
    margin-top: 8px;
  }
  /* Under a campaign's start screen, and as wide. */
  :host([slot='start']) {
    box-sizing: content-box;
    width: min(100cqw - 48px, 280px);
  }
  .challenge {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: 8px;
    border: 2px solid var(--_accent);
    border-radius: var(--_inner-radius);
  }
  .buttons:has(*) {
    grid-column: 1 / -1;
    margin-top: 6px;
  }
  .buttons > .sharing {
    padding: 0;
  }
  .buttons .button {
    padding: 0 2px;
  }
  .verdict {
    font-weight: 700;
  }
  .sharing {
    display: grid;
    gap: 6px;
  }
`;
