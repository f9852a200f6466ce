import { css } from 'lit';
import { cellStyles } from '../../kit/templates/cell-styles.js';

const own = css`
  :host {
    --_width: 520px;
  }
`;

export const styles = [cellStyles, own];
