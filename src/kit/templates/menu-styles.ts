import { css } from 'lit';

/** The menu and the replay's bar, which come as one part. */
export const menuStyles = css`
  .sheet {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    align-items: start;
    justify-content: end;
    padding: 4px;
    border-radius: inherit;
    background: var(--_shade);
  }
  .sheet .menu {
    gap: 8px;
    width: min(100%, 360px);
    max-height: 100%;
    padding: 10px;
    overscroll-behavior: contain;
  }
  .menu .buttons {
    position: static;
    box-shadow: none;
  }
  .menu .buttons .button {
    padding: 0 8px;
  }
  .heading .title {
    padding: 0 4px;
    font-size: 17px;
  }
  details {
    border-top: 1px solid var(--_border);
  }
  details + details {
    margin-top: -8px;
  }
  summary {
    padding: 0 4px;
    font-weight: 700;
    line-height: var(--_target);
    text-align: start;
    cursor: pointer;
  }
  details > div {
    display: grid;
    gap: 6px;
    padding: 0 4px 10px;
  }
  .field small {
    display: block;
    font-size: 12px;
  }
  input.button {
    width: 88px;
    cursor: text;
  }
  input.button:not([type]) {
    width: 50%;
  }
  [type='checkbox'] {
    width: 24px;
    height: 24px;
    accent-color: var(--_accent);
  }
  /* The replay's bar stands on the last row under the board, so that it is in view wherever the game was. */
  .caption ~ .replay {
    position: absolute;
    inset: auto 0 0;
    background: var(--_surface);
  }
  .caption + .replay {
    top: 0;
  }
  .panel + .replay {
    box-shadow: 0 0 0 3px var(--_surface);
  }
  .replay input {
    flex: 1;
    min-width: 0;
    height: var(--_target);
    accent-color: var(--_accent);
  }
  @media (pointer: coarse) {
    .by-pointer .key-bindings {
      display: none;
    }
    /* Safari zooms the page for a field with smaller text. */
    input.button {
      font-size: 16px;
    }
  }

  .frame.full {
    position: fixed;
    inset: 0;
    width: 100%;
    height: 100dvh;
    max-height: none;
    padding: max(8px, env(safe-area-inset-top)) max(8px, env(safe-area-inset-right))
      max(8px, env(safe-area-inset-bottom)) max(8px, env(safe-area-inset-left));
    border: 0;
    border-radius: 0;
  }
  .full .layout {
    --_limit: 100svh !important;
    max-height: none;
  }
`;
