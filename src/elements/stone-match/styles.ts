import { css } from 'lit';

export const styles = css`
  :host {
    --width: 520px;
  }
  .frame:not(.controls-none) {
    --chrome: 120px;
  }
`;
