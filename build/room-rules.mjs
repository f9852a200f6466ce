// The CSS that keeps a tag's room until it is shown, for a page and for the loader. The playground runs this too.
// Both give the same padding to the same `::before`, so a page's rule replaces the loader's and never adds to it.

export const UNDEFINED = ':not(:defined)';
/** On a busy page, a frame may pass between a game's definition and its first render. */
export const UNSHOWN = ':is(:not(:defined), :state(loading))';

/** A percentage in padding is one of the width. */
function heightOf({ ratio, extra, tallest }, added = 0) {
  if (!ratio) return `${extra + added}px`;
  return `min(${Math.round(ratio * 100)}% + ${extra + added}px, ${tallest + added}px, 100svh)`;
}

/** Asks a flex row or a shrink-to-fit parent for the full width, yet lets a narrow one have its way. */
const widthOf = (width) => `display: grid; grid: 0 / minmax(0, ${width}px)`;

/** One rule, and a second if the room is taller on a touch screen. */
function rulesFor(selector, declarations, room) {
  const rule = (rest) => `${selector}::before { ${rest} }`;
  return [
    rule(`${declarations}padding-top: ${heightOf(room)}`),
    ...(room.touch ? [`@media (pointer: coarse) { ${rule(`padding-top: ${heightOf(room, room.touch)}`)} }`] : []),
  ];
}

/** The lines for a page's own `<style>`, which work before any script has come. */
export const pageRules = (selector, room, state = UNDEFINED) =>
  rulesFor(`${selector}${state}`, `content: ''; ${room.width ? widthOf(room.width) : 'display: block'}; `, room);

/** Keeps rewards, levels and the page's own screens from showing as page text, until these tags can place them. */
export const hidingRule = (tags) =>
  `${tags.length > 1 ? `:is(${tags.join(', ')})` : tags}${UNDEFINED} > :is([slot], arcade-level) { display: none !important }`;

/** The same for markup that a CMS lets through, until the loader has turned it into tags. */
export const HIDING_IN_DIVS =
  '[data-arcade] :is([data-slot], [data-arcade=arcade-level], arcade-level) { display: none !important }';

/** The loader's sheet, whose rooms any rule of the page outranks. A tag's own content lies over the room, not under it. */
export function loaderRules(rooms) {
  const tags = Object.keys(rooms);
  const wrappers = tags.filter((tag) => !rooms[tag][''].width);
  const each = tags.flatMap((tag) =>
    Object.entries(rooms[tag]).map(([attributes, room]) => ({ tag, attributes, room })),
  );
  const roomRule = ({ tag, attributes, room: { width, ratio, extra, tallest, touch = 0 } }) => {
    const plain = attributes ? rooms[tag][''] : {};
    const declarations = [
      width !== plain.width && `max-width: ${width}px`,
      `--_room: ${ratio ? `min(${Math.round(ratio * 100)}% + ${extra}px, ${tallest}px)` : `${extra}px`}`,
      touch !== (plain.touch ?? 0) && `--_touch: ${touch}px`,
    ];
    return `&:where(${tag + attributes}) { ${declarations.filter(Boolean).join('; ')} }`;
  };
  const widest = Math.max(...each.map(({ room }) => room.width ?? 0));
  // Once it is defined, a game would be squeezed beside the float as it first measures itself.
  return `:where(:is(${tags})${UNSHOWN}:not([hidden], [slot])) {
    --_touch: 0px;
    &::before { content: ''; display: block; padding-top: min(var(--_room), 100svh) }
    @media (pointer: coarse) { &::before { padding-top: min(var(--_room) + var(--_touch), 100svh) } }
    &:where(:not(${wrappers})) {
      display: flow-root;
      &:where(${UNDEFINED})::before { float: left }
      &::after { content: ''; ${widthOf(widest)} }
    }
    ${each.map(roomRule).join('\n')}
  }
  ${hidingRule(tags)} ${HIDING_IN_DIVS}`;
}
