import { css } from 'lit';

export const styles = css`
  .complete {
    padding: 16px;
    border: 2px solid var(--_accent);
    font-size: 16px;
    font-weight: 700;
  }
  .complete ::slotted(*) {
    font-weight: 400;
  }
`;
