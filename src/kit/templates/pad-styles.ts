import { css } from 'lit';

export const padStyles = css`
  .frame {
    --_pad: none;
    --_thumb: clamp(100px, 18vw, 168px);
    --_side: clamp(172px, 28%, 260px);
  }
  .controls-touch {
    --_pad: flex;
    --_gutter: calc(var(--_thumb) + 8px);
  }
  @media (pointer: coarse) {
    .frame {
      --_pad: flex;
      --_gutter: calc(var(--_thumb) + 8px);
    }
  }
  .pad {
    display: var(--_pad);
    justify-content: space-between;
    gap: 12px;
    margin-top: 8px;
    direction: ltr;
    touch-action: none;
  }
  .thumb {
    display: flex;
    flex: 0 1 168px;
    flex-wrap: wrap;
    gap: 4px;
    min-width: 0;
  }
  .pad .button {
    flex: 1 1 40%;
    min-width: 0;
    height: 48px;
    touch-action: none;
  }
  /* A thumb with two buttons has one above the other. */
  .pad .button:first-child:nth-last-child(2) {
    flex-basis: 100%;
  }
  /* A thumb with five has three in its upper row. */
  .thumb:has(> :nth-child(5)) > :nth-child(-n + 3) {
    flex-basis: 28%;
  }
  /* One thumb on each side of the board. */
  [data-layout='side'] .below:has(.pad) {
    inset-inline: 0;
    width: auto;
    pointer-events: none;
  }
  [data-layout='side'] .below:has(.pad) > :not(.pad) {
    width: var(--_side);
    margin-inline-start: auto;
    pointer-events: auto;
  }
  [data-layout='side'] .thumb {
    flex-basis: var(--_thumb);
    pointer-events: auto;
  }
  /* Three do not fit beside the board, so the second and the fourth get a row of their own. */
  @media (max-width: 779px) {
    [data-layout='side'] .thumb:has(> :nth-child(5)) > .button {
      flex-basis: 40%;
    }
    [data-layout='side'] .thumb:has(> :nth-child(5)) > :nth-child(even) {
      order: -1;
    }
  }
  /* A low screen has room for one row only. */
  @media (max-height: 480px) {
    [data-layout='stack'] .thumb {
      flex: auto;
      flex-wrap: nowrap;
    }
    [data-layout='stack'] .pad .thumb .button {
      flex-basis: 44px;
    }
  }
  [data-layout='fold'] .pad {
    display: none;
  }
  /* Four arrows stand as they do on a keyboard. */
  .thumb:first-child:has(> :nth-child(4)) {
    display: grid;
    grid-template-columns: repeat(3, minmax(44px, 1fr));
  }
  .thumb:first-child:has(> :nth-child(4)) > :first-child {
    grid-column: 2;
  }
  .thumb:first-child:has(> :nth-child(4)) > :nth-child(2) {
    grid-column: 1;
  }
  .frame .layout .pad .thumb:first-child .button:first-child:nth-last-child(2) {
    flex-basis: 40%;
  }
  .thumb:empty {
    display: none;
  }
  /* The arrows alone stand on one side, and leave the other to the board. */
  [data-layout='side']:has(.thumb:last-child:empty) .layout {
    --_gutter: 0px;
    --_thumb: var(--_side);
  }
  [data-layout='side'] .pad:has(.thumb:last-child:empty) {
    justify-content: end;
  }
  :not([data-layout='side']) > .layout .pad:has(.thumb:empty) {
    justify-content: space-around;
  }
`;
