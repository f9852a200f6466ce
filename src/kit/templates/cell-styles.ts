import { css } from 'lit';

export const cellStyles = css`
  .cells {
    position: absolute;
    display: flex;
    flex-direction: column;
    forced-color-adjust: none;
  }
  .cells div {
    display: flex;
    flex: 1;
  }
  /* White inside black shows on any board. */
  .stage:not(:has(.card)) .surface:focus .cursor {
    border: 3px solid #fff;
    border-radius: 22%;
    box-shadow:
      0 0 0 2px #000,
      inset 0 0 0 2px #000;
  }
`;
