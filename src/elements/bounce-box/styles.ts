import { css } from 'lit';

export const styles = css`
  :host {
    --width: 640px;
  }
  .frame:not(.controls-none) {
    --chrome: 128px;
  }
`;
