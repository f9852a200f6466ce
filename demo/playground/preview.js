import { htmlOf, treeOf } from './markup.js';

function build({ tag, attributes, children }) {
  const element = document.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  element.append(...children.map(build));
  return element;
}

/** Stored games and choices would hide what is being set, and half an address is no server to call. */
function treeForPreview(reviewed) {
  const accepted = new Map([...reviewed.accepted].filter(([name]) => name !== 'persist' && name !== 'scores-src'));
  const isOn = (name) => name !== 'campaign' && reviewed.isOn(name);
  return treeOf({ ...reviewed, accepted, isOn });
}

/** What a game takes on in the middle of play. */
const LOOKS = ['style', 'skin'];

const bare = ({ tag, attributes, children }) => ({
  tag,
  attributes: attributes.filter(([name]) => tag === 'arcade-level' || !LOOKS.includes(name)),
  children: children.map(bare),
});

const withoutLooks = (tree) => htmlOf(bare(tree));

/** Shows set-ups in a box, as their markup would come up on a page. */
export class Preview {
  #box;
  #onBuild;
  #shown;

  constructor(box, onBuild) {
    this.#box = box;
    this.#onBuild = onBuild;
  }

  /** Resolves to the game once it is drawn. A change of colours or skin alone leaves a game under way as it is. */
  async show(reviewed, { afresh = false } = {}) {
    const tree = treeForPreview(reviewed);
    const isNew = afresh || withoutLooks(tree) !== this.#shown;
    this.accept(reviewed);
    if (isNew) this.#box.replaceChildren(build(tree));
    else this.#box.firstChild.style.cssText = new Map(tree.attributes).get('style') ?? '';
    const game = this.#box.querySelector(reviewed.game.tag);
    if (reviewed.accepted.has('skin')) game.setAttribute('skin', reviewed.accepted.get('skin'));
    else game.removeAttribute('skin');
    await customElements.whenDefined(game.localName);
    customElements.upgrade(game);
    if (!game.isConnected) return undefined;
    if (isNew) this.#onBuild?.(game);
    await game.updateComplete;
    return game.isConnected ? game : undefined;
  }

  /** For a set-up that the game has come to by itself. */
  accept(reviewed) {
    this.#shown = withoutLooks(treeForPreview(reviewed));
  }
}
