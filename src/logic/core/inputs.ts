// What the visitor holds, such as a key or a stick. Each change is one action, such as `input steer -0.5 boost true`.
import { ActionError, quote } from './errors.js';
import { logOnce, watchMisses } from './mistakes.js';
import { readOptions, type Loose, type Option, type Schema } from './options.js';
import type { Rules, World } from './rules.js';

export const isInputAction = (action: string): boolean => action.startsWith('input ');

const inputOf = (world: World & { input?: Loose }) => world.input as Loose;

/** The allowed value that is nearest to a reading. Hundredths are as fine as a hand can be, and keep records short. */
function nearest({ range, parse }: Option, reading: unknown): unknown {
  if (!range || typeof reading !== 'number') return parse(reading);
  const within = Math.min(range[1], Math.max(range[0], reading));
  return parse(within.toFixed(2)) ?? parse(Math.round(within));
}

function readAction(inputs: Schema, action: string): Loose {
  const words = action.split(' ').slice(1);
  const values: Loose = {};
  for (let index = 0; index < words.length; index += 2) {
    const [name, text] = [words[index], words[index + 1]];
    if (!Object.hasOwn(inputs, name))
      throw new ActionError(`${quote(name)} is no input. The inputs are ${Object.keys(inputs).join(', ')}`);
    values[name] = text && inputs[name].parse(text);
    if (values[name] === undefined)
      throw new ActionError(`${name} must be ${inputs[name].allowed}, not ${quote(text)}`);
  }
  return values;
}

/** Rules whose world has these inputs as `input`. With sides they are those of the side to move, and are let go as the turn passes. */
export function withInputs(rules: Rules, inputs: Schema | undefined): Rules {
  if (!inputs) return rules;
  const atRest = readOptions(inputs, {});

  function step(world: World, work: () => unknown): void {
    const side = rules.turn?.(world);
    work();
    if (!world.ending && rules.turn?.(world) !== side) Object.assign(inputOf(world), atRest);
  }

  return {
    ...rules,
    create(context) {
      const input = { ...atRest };
      watchMisses(input, (name) => logOnce(`<${rules.name}> has no input "${name}"`));
      return { ...rules.create(context), input };
    },
    act(world, action, context) {
      if (isInputAction(action)) Object.assign(inputOf(world), readAction(inputs, action));
      else step(world, () => rules.act(world, action, context));
    },
    tick: (world, context) => step(world, () => rules.tick?.(world, context)),
    inputAction(world, options, readings) {
      if (rules.turn && options[rules.turn(world) ?? ''] !== 'human') return undefined;
      const changes = Object.entries(readings).flatMap(([name, reading]) => {
        if (!Object.hasOwn(inputs, name))
          throw new TypeError(`The view's input gives "${name}", but the inputs are ${Object.keys(inputs).join(', ')}`);
        if (reading == null) return [];
        const value = nearest(inputs[name], reading);
        if (value === undefined)
          throw new TypeError(`The input "${name}" must be ${inputs[name].allowed}, not ${quote(reading)}`);
        return value === inputOf(world)[name] ? [] : [name, value];
      });
      return changes.length ? `input ${changes.join(' ')}` : undefined;
    },
  };
}
