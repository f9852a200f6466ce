import { html } from 'lit';
import { kebabCase, type Option } from '../../logic/core/options.js';
import type { Session } from '../../session/session.js';
import type { Binding, KeyBindings } from '../controllers/key-bindings.js';
import type { Locale } from '../controllers/locale.js';
import { picker } from './button.js';
import { keyCaps } from './legend.js';

const ARROWS: Record<string, string> = { left: ' ←', right: ' →', up: ' ↑', down: ' ↓' };

/** A control for each player option, chosen by what its declaration allows. Its label is the message `option-<name>`. */
export function optionFields(session: Session, { text }: Locale): unknown[] {
  function field([name, { choices, range, parse }]: [string, Option]): unknown {
    const key = `option-${kebabCase(name)}`;
    const value = session.settings[name];
    const choose = (chosen: unknown) => session.choose({ [name]: chosen });
    const change = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const chosen = parse(range ? input.value : input.checked);
      if (chosen !== undefined) choose(chosen);
      // The browser says what is allowed, and the value in force stays.
      else input.reportValidity();
    };
    const putBack = ({ target }: Event) => ((target as HTMLInputElement).value = String(session.settings[name]));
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
        : html`<input type="checkbox" .checked=${value as boolean} @change=${change} />`;
    return html`<label class="field">${text(key)}${control}</label>`;
  }
  return session.playerOptions.map(field);
}

/** A button for each command, which takes the next key that is pressed. */
export function keyFields(bindings: KeyBindings, { text }: Locale): unknown {
  const { rows, listening, note } = bindings;
  function field({ command, label, keys, lost }: Binding): unknown {
    const isShared = rows.some((other) => other.label === label && other.command !== command);
    const name = label + ((isShared && ARROWS[command]) || '');
    const names = [...new Set(keys.map(bindings.nameOf))];
    const words = listening === command ? text('press-key') : names.length ? '' : text('no-key');
    const problem = listening === command ? note : lost && bindings.conflict(lost);
    return html`
      <div class="field">
        <span>${name}<small class="urgent" role="status">${problem}</small></span>
        <button
          type="button"
          class="button"
          part="button"
          aria-label="${name}: ${words || names.join(' ')}"
          @click=${() => bindings.listen(command)}
          @blur=${() => bindings.listen()}
        >
          ${words || keyCaps(names)}
        </button>
      </div>
    `;
  }
  return rows.length ? rows.map(field) : undefined;
}
