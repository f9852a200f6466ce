import { css } from 'lit';

export const widgetStyles = css`
  /* On an end screen that scrolls, this insert stays in view, and covers what passes under it. */
  :host([data-primary]) {
    background: var(--_surface);
  }
  .game::slotted(*) {
    margin-bottom: 8px;
  }
  /* What a CMS adds between the tags. */
  ::slotted(:is(br, p:empty)) {
    display: none;
  }
  .panel {
    padding: 10px 14px;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    overflow-wrap: anywhere;
    scroll-margin: 8px;
  }
  .frame [hidden] {
    display: none;
  }
  .title {
    font-size: 16px;
    font-weight: 700;
  }
  .note {
    color: var(--_muted);
    font-size: 13px;
  }
  .urgent {
    color: var(--_danger);
  }
  .wide {
    width: 100%;
  }
  .quiet {
    justify-self: center;
    border-color: transparent;
    background: none;
    box-shadow: none;
    color: var(--_muted);
    font-weight: 400;
    text-decoration: underline;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
  }
  .buttons > :not(.icon) {
    flex: auto;
    padding: 0 8px;
  }
  input.button {
    min-width: 0;
    /* Safari zooms the page for a field with smaller text. */
    font-size: 16px;
    font-weight: 400;
    cursor: text;
  }
  :focus-visible {
    outline: 3px solid var(--_accent);
    outline-offset: 2px;
  }
  .figure {
    min-width: 0;
  }
  .figure dt {
    overflow: hidden;
    color: var(--_muted);
    font-size: clamp(9px, 22cqw, 11px);
    font-weight: 400;
    line-height: 14px;
    text-overflow: ellipsis;
  }
  .figure dd {
    font-size: min(17px, 22cqw, 150cqw / var(--_length));
    line-height: 20px;
  }
`;
