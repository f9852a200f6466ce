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

/** The loader's sheet, which any rule of the page outranks. A tag's own content lies over the room, not under it. */
export function loaderRules(rooms) {
  const waiting = (selector, state = UNSHOWN) => `:where(${selector}${state}:not([hidden], [slot]))`;
  const tags = Object.keys(rooms);
  const sized = `:is(${tags.filter((tag) => rooms[tag][''].width)})`;
  const each = tags.flatMap((tag) =>
    Object.entries(rooms[tag]).map(([attributes, room]) => ({ tag, attributes, room })),
  );
  const widths = each
    .filter(({ tag, attributes, room }) => room.width && (!attributes || room.width !== rooms[tag][''].width))
    .map(({ tag, attributes, room }) => `${waiting(tag + attributes)} { max-width: ${room.width}px }`);
  const height = ({ tag, attributes, room }, added) =>
    `${waiting(tag + attributes)}::before { padding-top: ${heightOf(room, added)} }`;
  // Each room of such a tag is given again, or its plain one would outrank the others on a touch screen.
  const touched = each.filter(({ tag }) => Object.values(rooms[tag]).some(({ touch }) => touch));
  const widest = Math.max(...tags.flatMap((tag) => Object.values(rooms[tag]).map(({ width = 0 }) => width)));
  return [
    `${waiting(`:is(${tags})`)}::before { content: ''; display: block }`,
    `${waiting(sized)} { display: flow-root }`,
    // Once it is defined, a game would be squeezed beside the float as it first measures itself.
    `${waiting(sized, UNDEFINED)}::before { float: left }`,
    `${waiting(sized)}::after { content: ''; ${widthOf(widest)} }`,
    ...widths,
    ...each.map((one) => height(one)),
    `@media (pointer: coarse) { ${touched.map((one) => height(one, one.room.touch)).join('\n')} }`,
  ].join('\n');
}
