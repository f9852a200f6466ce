import { css } from 'lit';

export const styles = css`
  :host(arcade-room) {
    max-width: 480px;
  }
  :host(arcade-room:not([slot])) {
    margin-top: 8px;
  }
  .frame {
    position: relative;
  }
  .room,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  /* An empty live region must stay in the accessibility tree. */
  .room:not(.panel) > [role='status'] {
    position: absolute;
  }
  .headline {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .actions:not(:has(*)) {
    display: none;
  }
  .buttons .button {
    height: auto;
    min-height: var(--_target);
    white-space: normal;
  }
  .link input.button {
    flex: 999 1 140px;
    width: 0;
    text-overflow: ellipsis;
  }
  .link button.button {
    padding: 0 14px;
  }
  ul {
    gap: 4px;
    padding: 0;
  }
  li {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: calc(var(--_target) + 8px);
    padding: 4px 10px;
    border-radius: var(--_inner-radius);
    background: var(--_tint);
    text-align: start;
  }
  li:has(.icon) {
    padding-inline-end: 4px;
  }
  .to-move {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }
  .mark {
    flex: none;
    width: 24px;
    height: 24px;
    border: 2px solid var(--_accent);
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 13px;
    font-weight: 700;
    line-height: 20px;
    text-align: center;
  }
  .mark:empty {
    width: 12px;
    height: 12px;
  }
  .mark:is(.away, .offline, .has-left) {
    border-color: var(--_muted);
    background: none;
    color: var(--_muted);
  }
  .who {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 2px 8px;
    align-items: baseline;
    min-width: 0;
  }
  .track {
    width: 100%;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--_border);
  }
  .track::before {
    content: '';
    display: block;
    width: calc(var(--_progress) * 100%);
    height: 100%;
    background: var(--_accent);
  }
  @media (prefers-reduced-motion: no-preference) {
    .track::before {
      transition: width 0.25s;
    }
  }
  .amount {
    flex: none;
    min-width: 3.4em;
    font-size: 18px;
    font-weight: 700;
    text-align: end;
  }
  .amount:empty {
    display: none;
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
    gap: var(--_gap);
    justify-content: center;
  }
  .foot input {
    flex: 1 1 190px;
    width: 0;
    background: none;
  }
  :placeholder-shown {
    direction: inherit;
  }
  ::placeholder {
    color: var(--_muted);
  }
  .countdown {
    width: min(100cqw - 64px, 268px);
  }
  .footer {
    gap: 4px;
    padding-top: 4px;
    background: var(--_surface);
  }
  .count {
    color: var(--_accent);
    font-size: 72px;
    font-weight: 700;
    line-height: 1;
  }
`;
