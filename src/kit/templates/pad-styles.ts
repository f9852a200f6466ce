import { css } from 'lit';

export const padStyles = css`
  .frame {
    --_pad: none;
  }
  .frame:has(.pad) {
    --_side: clamp(172px, 28%, 260px);
  }
  .controls-touch {
    --_pad: flex;
  }
  @media (pointer: coarse) {
    .frame {
      --_pad: flex;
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
  /* A low screen has room for one row only. */
  @media (max-height: 480px) {
    [data-layout='stack'] .pad:has(.thumb:empty) .thumb {
      flex: auto;
      flex-wrap: nowrap;
    }
  }
  .frame[data-layout='fold'] {
    --_pad: none;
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
  .pad:has(.thumb:empty) {
    justify-content: space-around;
  }
  [data-layout='side'] .thumb {
    flex-grow: 1;
  }

  /* One thumb on each side of the board. */
  :is([data-layout='thumbs'], [data-layout='slim']) .layout {
    height: var(--_tallest);
  }
  :is([data-layout='thumbs'], [data-layout='slim']) .stage {
    width: auto;
    margin-inline: calc(var(--_thumb) + 6px);
    aspect-ratio: auto;
  }

  /* The thumbs share what the board and its start screen leave. */
  [data-layout='thumbs'] .layout {
    --_narrowest: 96px;
    --_thumb: clamp(var(--_narrowest), 50% - max(300px, var(--_tallest) * var(--_shape)) / 2 - 6px, 220px);
  }
  [data-layout='thumbs'] .layout:has(.below > :not(.pad)) {
    --_narrowest: 172px;
  }
  [data-layout='thumbs'] :is(.top, .below) {
    position: absolute;
    inset-inline: 0;
    pointer-events: none;
  }
  [data-layout='thumbs'] :is(.bar > *, .thumb, .below > :not(.pad)) {
    pointer-events: auto;
  }
  [data-layout='thumbs'] .below {
    bottom: 0;
  }
  [data-layout='thumbs'] .below > :not(.pad) {
    width: var(--_thumb);
    margin-left: auto;
  }
  /* The figures stand over the left thumb, which has fewer buttons, in every language. */
  [data-layout='thumbs'] :is(.bar, .menu-button) {
    direction: ltr;
  }
  [data-layout='thumbs'] .bar {
    --_gap: 4px;
    justify-content: end;
    height: 44px;
    margin: 0;
  }
  [data-layout='thumbs'] .figures {
    position: absolute;
    inset: 0 auto auto 0;
    width: var(--_thumb);
  }
  [data-layout='thumbs'] .figures,
  [data-layout='thumbs'] .figures .stats {
    flex-wrap: wrap;
  }
  [data-layout='thumbs'] .figures .stats {
    min-width: 100%;
  }
  [data-layout='thumbs'] .figures .stat,
  [data-layout='thumbs'] [name='stat']::slotted(*) {
    flex-basis: 40%;
    height: clamp(38px, var(--_tallest) / 7, 48px);
  }
  [data-layout='thumbs'] .thumb {
    container: thumb / inline-size;
    flex-basis: var(--_thumb);
    align-self: end;
  }
  [data-layout='thumbs'] .pad .button {
    height: clamp(44px, var(--_tallest) / 5.5, 60px);
  }
  /* Three do not fit in a row, so the second and the fourth get one of their own. */
  @container thumb (max-width: 139px) {
    .thumb:has(> :nth-child(5)) > .button:nth-child(n) {
      flex-basis: 40%;
    }
    .thumb:has(> :nth-child(5)) > :nth-child(even) {
      order: -1;
    }
  }
  /* The menu has it too. */
  @container frame (max-width: 619px) {
    .has-menu[data-layout='thumbs'] .mute {
      display: none;
    }
  }

  [data-layout='slim'] .layout {
    --_thumb: 46px;
  }
  [data-layout='slim'] .below {
    position: static;
    margin-inline: calc(var(--_thumb) + 6px);
  }
  [data-layout='slim'] .pad {
    position: absolute;
    inset: 44px 0 0;
    pointer-events: none;
  }
  .frame[data-layout='slim'] .layout .pad .thumb {
    display: flex;
    flex: 0 0 var(--_thumb);
    flex-flow: column;
    justify-content: end;
    pointer-events: auto;
  }
  [data-layout='slim'] .pad .button {
    flex: 0 1 60px !important;
    min-height: 0;
  }

  /* What the pad's buttons do. */
  .pad-legend {
    display: var(--_pad);
    flex-wrap: wrap;
    gap: 3px 10px;
    justify-content: center;
    padding: 0;
    color: var(--_muted);
    font-size: max(11px, 0.86em);
  }
  .pad-legend li {
    display: flex;
    gap: 3px;
    align-items: center;
  }
  .pad-legend svg {
    width: 18px;
    height: 18px;
    padding: 1px;
    border: 1px solid var(--_border);
    border-radius: 5px;
    background: var(--_tint);
    color: var(--_text);
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;
