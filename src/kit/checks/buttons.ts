// Mistakes in a view's own buttons.
import { quote } from '../../logic/core/errors.js';
import { demandFields, demandOf, type Demand } from '../../logic/core/mistakes.js';
import type { ButtonOptions } from '../templates/button.js';

const OPTIONS: (keyof ButtonOptions)[] = ['primary', 'disabled', 'pressed', 'essential', 'icon', 'kind', 'element'];

export function checkButton(label: string, onClick: unknown, options: ButtonOptions = {}): void {
  const demand: Demand = demandOf(`button, ${quote(label)}`);
  demand(typeof onClick === 'function', 'give it a function to call, such as () => stage.act("roll")');
  demandFields(demand, options, OPTIONS);
}
