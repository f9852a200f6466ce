import { html } from 'lit';
import { kebabCase, type Option } from '../../logic/core/options.js';
import type { Loose } from '../../session/options.js';
import type { ControlTable } from '../controllers/control-table.js';
import type { Locale } from '../controllers/locale.js';
import type { Rebinding } from '../controllers/rebinding.js';
import type { Control } from '../controls.js';
import { picker } from './button.js';
import { keyCaps } from './legend.js';

const ARROWS: Record<string, string> = { left: ' ←', right: ' →', up: ' ↑', down: ' ↓' };

export interface PlayerOptions {
  readonly options: readonly [name: string, Option][];
  /** The values in force. */
  settings(): Loose;
  /** An undefined value takes a choice back. */
  choose(choice: Loose): void;
}

/** A field for each player option, chosen by what its declaration allows. Its label is the message `option-<name>`. */
export function optionFields(player: PlayerOptions, { text }: Locale): unknown[] {
  function field([name, { choices, range, allowed, parse }]: [string, Option]): unknown {
    const key = `option-${kebabCase(name)}`;
    const value = player.settings()[name];
    const choose = (chosen: unknown) => player.choose({ [name]: chosen });
    const change = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const chosen = parse(typeof value === 'boolean' ? input.checked : input.value);
      if (chosen !== undefined) choose(chosen);
      // The browser says what is allowed, and the value in force stays.
      else input.reportValidity();
    };
    const judge = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      input.setCustomValidity(parse(input.value) === undefined ? allowed : '');
    };
    const putBack = ({ target }: Event) => ((target as HTMLInputElement).value = String(player.settings()[name] ?? ''));
    const control = choices
      ? picker(
          text(key),
          value as string,
          choices.map((choice) => [choice, text(`${key}-${choice}`)]),
          choose,
        )
      : range
        ? html`
            <input
              type="number"
              class="button"
              required
              step="any"
              min=${range[0]}
              max=${range[1]}
              .value=${String(value)}
              @change=${change}
              @blur=${putBack}
            />
          `
        : typeof value === 'boolean'
          ? html`<input type="checkbox" .checked=${value} @change=${change} />`
          : html`<input class="button" .value=${String(value ?? '')} @input=${judge} @change=${change} @blur=${putBack} />`;
    return html`<label class="field">${text(key)}${control}</label>`;
  }
  return player.options.map(field);
}

/** A button for each command, which takes the next key that is pressed. */
export function keyFields(rebinding: Rebinding, { nameOf }: Pick<ControlTable, 'nameOf'>, { text }: Locale): unknown {
  const { rows, listening } = rebinding;
  function field(row: Control): unknown {
    const { command, label, keys = [] } = row;
    const isShared = rows.some((other) => other.label === label && other.command !== command);
    const name = `${label}${(isShared && ARROWS[command]) || ''}`;
    const names = [...new Set(keys.map(nameOf))];
    const words = listening === command ? text('press-key') : names.length ? '' : text('no-key');
    const listen = ({ currentTarget }: Event) => {
      // Safari does not focus a button that is clicked.
      (currentTarget as HTMLElement).focus();
      rebinding.listen(command);
    };
    return html`
      <div class="field">
        <span>${name}<small class="urgent" role="status">${rebinding.problemOf(row)}</small></span>
        <button
          type="button"
          class="button"
          part="button"
          aria-label="${name}: ${words || names.join(' ')}"
          @click=${listen}
          @keydown=${rebinding.onKeyDown}
          @blur=${() => rebinding.listen()}
        >
          ${words || keyCaps(names)}
        </button>
      </div>
    `;
  }
  return rows.length ? rows.map(field) : undefined;
}
