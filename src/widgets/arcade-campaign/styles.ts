import { css } from 'lit';

export const styles = css`
  .about,
  .rewards,
  .coupon,
  .stack,
  form,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .about {
    align-content: center;
    min-height: 84px;
  }
  .frame {
    position: relative;
  }
  /* An empty live region must stay in the accessibility tree. */
  .news:empty,
  #problem:empty {
    position: absolute;
  }
  /* The game's own options would flash before the campaign's. */
  .waiting::slotted(*) {
    visibility: hidden;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 12px;
    text-align: start;
  }
  .facts b {
    color: var(--_text);
  }
  .rehearsal {
    padding: 4px 8px;
    border: 2px dashed var(--_accent);
    border-radius: var(--_inner-radius);
    font-size: 13px;
    font-weight: 700;
  }
  ul {
    padding: 0;
  }
  ul li {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: var(--_target);
    text-align: start;
  }
  ul li > span:first-of-type {
    display: grid;
    flex: 1;
    min-width: 0;
    justify-items: start;
    line-height: 1.2;
  }
  ul li > svg {
    flex: none;
    width: 36px;
    height: 36px;
    padding: 7px;
    border-radius: 50%;
    background: var(--_accent);
    fill: none;
    stroke: var(--_on-accent);
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  ul .button,
  .tag {
    min-width: min-content;
    max-width: 36%;
    overflow-wrap: normal;
    font-size: 13px;
    line-height: 1.15;
    text-align: center;
    white-space: normal;
  }
  ul .button {
    padding: 0 10px;
  }
  .tag {
    padding: 3px 10px;
    border-radius: 99px;
    background: var(--_tint);
    font-weight: 700;
  }
  .rewards {
    gap: 16px;
    padding: 16px;
    border: 2px solid var(--_accent);
  }
  .rewards .title {
    font-size: 19px;
    line-height: 1.2;
  }
  .rewards > * + .coupon {
    padding-top: 16px;
    border-top: 2px dashed var(--_border);
  }
  .coupon {
    justify-items: center;
  }
  .code {
    padding: 4px 12px;
    border-radius: var(--_inner-radius);
    background: var(--_tint);
    font: 700 28px/1.3 ui-monospace, Menlo, Consolas, monospace;
    letter-spacing: 0.06em;
    -webkit-user-select: all;
    user-select: all;
  }
  .qr {
    width: 174px;
    height: 174px;
    border-radius: 8px;
    background: #fff;
    stroke: #000;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
  form {
    gap: 10px;
  }
  form > :not(.title) {
    text-align: start;
  }
  .address {
    display: grid;
    gap: 4px;
    font-weight: 700;
  }
  .address .button {
    width: 100%;
    height: 44px;
    border-color: var(--_muted);
    background: var(--_surface);
  }
  .address [aria-invalid='true'] {
    border: 2px solid var(--_danger);
  }
  .tick {
    display: flex;
    gap: 10px;
    cursor: pointer;
  }
  .tick input {
    flex: none;
    width: 24px;
    height: 24px;
    accent-color: var(--_accent);
  }
  .tick span {
    align-self: center;
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    line-height: 24px;
  }
  a {
    color: inherit;
  }
  form .primary {
    height: 44px;
  }
  @container (max-height: 420px) {
    .reminder {
      display: none;
    }
  }
  .closed {
    width: min(100cqw - 48px, 280px);
    color: var(--_text);
  }
`;
