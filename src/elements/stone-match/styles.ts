import { css } from 'lit';

export const styles = css`
  :host {
    --_width: 520px;
  }
`;
