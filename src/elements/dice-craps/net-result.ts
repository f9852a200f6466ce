import { html, nothing } from 'lit';
import { placeOver } from '../../kit/index.js';
import type { Settlement } from '../../logic/dice-craps/types.js';
import { netBox } from './layout.js';
import { isCasino, type Scene } from './scene.js';
import type { CrapsStage } from './settings.js';
import { netOf, resultText, signed, sum } from './wording.js';

const toneOf = (net: number) => (net > 0 ? 'won' : net < 0 ? 'lost' : '');

/** The last roll's net result, as a button that opens the list of what it did to each bet. */
export function netResult(stage: CrapsStage, scene: Scene): unknown {
  const { state, showsDetails } = scene;
  const net = netOf(state);
  if (scene.throws > state.rolls || (!net && state.settled.length < 2)) return nothing;
  const box = netBox(isCasino(stage), stage.size);
  const show = (isOpen: boolean) => {
    scene.showsDetails = isOpen;
    stage.refresh();
  };
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || !showsDetails) return;
    event.preventDefault();
    show(false);
  };
  const line = (settlement: Settlement) => html`
    <li dir="auto">
      <span>${resultText(stage, settlement, sum(scene.dice))}</span>
      <b class=${toneOf(settlement.net)} dir="ltr" aria-hidden="true">${signed(stage, settlement.net)}</b>
    </li>
  `;
  return html`
    <button
      type="button"
      class="net ${toneOf(net)}"
      part="net"
      aria-label=${stage.text('details', { net: signed(stage, net) })}
      aria-expanded=${showsDetails}
      .style=${placeOver(box, stage.size)}
      @click=${() => show(!showsDetails)}
      @keydown=${closeOnEscape}
    >
      ${stage.number(net, { signDisplay: 'exceptZero', notation: Math.abs(net) < 100_000 ? 'standard' : 'compact' })}
    </button>
    <ul class="details" part="details" tabindex="0" ?hidden=${!showsDetails} @click=${() => show(false)} @keydown=${closeOnEscape}>
      ${showsDetails ? state.settled.map(line) : nothing}
    </ul>
  `;
}
