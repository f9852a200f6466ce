import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import { camelCase } from '../logic/core/options.js';
import { schema } from '../logic/stone-match/options.js';

export interface LevelMarkup {
  readonly label: string;
  /** The rule options of the level, over those of its game. */
  readonly inputs: Readonly<Record<string, string>>;
  readonly seed?: string;
}

const elementsIn = (node: Tree.ParentNode): Tree.Element[] =>
  node.childNodes.flatMap((child) => ('tagName' in child ? [child, ...elementsIn(child)] : []));

const attributesOf = ({ attrs }: Tree.Element) =>
  Object.fromEntries(attrs.map(({ name, value }) => [camelCase(name), value]));

/** The levels in a page that belong to a `<stone-match>`, which is found as the widget finds it. */
export function levelsIn(markup: string): LevelMarkup[] {
  const all = elementsIn(parse(markup));
  const isStones = ({ tagName }: Tree.Element) => tagName === 'stone-match';
  return all
    .filter(({ tagName }) => tagName === 'arcade-levels')
    .flatMap((widget) => {
      const id = attributesOf(widget).for;
      const inside = elementsIn(widget).filter(({ tagName }) => tagName !== 'arcade-level' && tagName.includes('-'));
      const near = inside.length ? inside : all.slice(0, all.indexOf(widget)).reverse();
      const game = (id ? all.filter((element) => attributesOf(element).id === id) : near).find(isStones);
      const levels = elementsIn(widget).filter(({ tagName }) => tagName === 'arcade-level');
      return game ? levels.map((level) => ({ ...attributesOf(game), ...attributesOf(level) })) : [];
    })
    .map((attributes) => ({
      label: attributes.label ?? '',
      inputs: Object.fromEntries(Object.entries(attributes).filter(([name, text]) => name in schema && text)),
      seed: attributes.seed,
    }));
}
