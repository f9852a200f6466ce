import { css } from 'lit';

export const styles = css`
  :host(arcade-share) {
    max-width: 480px;
  }
  :host(arcade-share:not([slot])) {
    margin-top: 8px;
  }
  .frame,
  .challenge {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .challenge {
    position: relative;
    padding: 8px;
    border: 2px solid var(--_accent);
    border-radius: var(--_inner-radius);
  }
  .verdict {
    font-weight: 700;
  }
  .sharing {
    display: grid;
    gap: 6px;
  }
`;
