import { css } from 'lit';

export const styles = css`
  :host {
    --_width: 520px;
  }
  .frame {
    --_chrome: 120px;
  }
`;
