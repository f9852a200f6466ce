import { ReactiveElement } from 'lit';
import { camelCase } from '../../kit/widget/index.js';

/** One level of an `<arcade-levels>`. Its attributes are the game's, and its content is shown while it is played. */
export class ArcadeLevel extends ReactiveElement {
  protected override createRenderRoot(): this {
    return this;
  }
}

export interface Level {
  readonly element: Element;
  readonly label: string;
  readonly text: string;
  /** For the game. */
  readonly attributes: ReadonlyMap<string, string>;
  /** Attributes that neither the game nor HTML knows. */
  readonly strays: readonly string[];
  /** The names that its progress is kept under. None depends on its place among the others. */
  readonly keys: readonly string[];
  /** The most stars that it can give. */
  readonly outOf: number;
}

/** A level's attributes, as the game's properties name them. */
export const layerOf = ({ attributes }: Level): Record<string, string> =>
  Object.fromEntries([...attributes].map(([name, text]) => [camelCase(name), text]));

/** All that a level says, as plain text. */
export const instructionOf = ({ text, element }: Level): string => `${text} ${element.textContent}`;

const isOfHtml = (name: string) =>
  name in HTMLElement.prototype || /^(label|text|class|role)$|^(data|aria)-|[^a-z-]/.test(name);

/**
 * A level is known by its `id`. Without one it is known both by its label and by its attributes, so that either may be
 * edited, unless another level shares them.
 */
function keysOf(levels: readonly Omit<Level, 'keys'>[]): string[][] {
  const names = levels.map(({ label, attributes }) => [
    label && `label ${label}`,
    JSON.stringify([...attributes].sort()),
  ]);
  const isUnique = (name: string) => names.flat().filter((other) => other === name).length === 1;
  const pairs = names.map(String);
  return levels.map(({ element: { id } }, index) => {
    const earlierTwins = pairs.slice(0, index).filter((pair) => pair === pairs[index]).length;
    const own = [...names[index].filter((name) => name && isUnique(name)), `${pairs[index]} ${earlierTwins}`];
    return id ? [`#${id}`] : own;
  });
}

/** `known` names the attributes that the game takes. */
export function readLevels(widget: Element, known: readonly string[], hasStars: boolean): Level[] {
  const levels = [...widget.querySelectorAll(':scope > arcade-level')].map((element) => {
    const all = [...element.attributes].map(({ name, value }) => [name, value] as const);
    return {
      element,
      label: element.getAttribute('label')?.trim() ?? '',
      text: known.includes('text') ? '' : (element.getAttribute('text')?.trim() ?? ''),
      attributes: new Map(all.filter(([name]) => known.includes(name))),
      strays: all.map(([name]) => name).filter((name) => !known.includes(name) && !isOfHtml(name)),
      outOf: hasStars || element.hasAttribute('stars') ? 3 : 1,
    };
  });
  const keys = keysOf(levels);
  return levels.map((level, index) => ({ ...level, keys: keys[index] }));
}
