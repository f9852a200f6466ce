import { css } from 'lit';

export const styles = css`
  :host {
    --width: 640px;
  }
  .frame {
    --chrome: 128px;
  }
`;
