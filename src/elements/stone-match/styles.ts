import { css } from 'lit';

export const styles = css`
  :host {
    --width: 520px;
  }
  .frame {
    --chrome: 120px;
  }
`;
