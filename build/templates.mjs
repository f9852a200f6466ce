import { transformSync } from 'esbuild';

/** Minifiers escape every other string, but leave tagged templates as they are. */
const toAscii = (text) => text.replace(/\P{ASCII}/gu, (character) => `\\u{${character.codePointAt(0).toString(16)}}`);

/** Minifies Lit's `css` templates, and takes the indentation out of its `html` templates. */
export function minifyTemplates() {
  const squeeze = {
    // esbuild keeps the spaces in custom properties.
    css: (text) =>
      transformSync(text, { loader: 'css', minify: true })
        .code.trim()
        .replace(/([:,]) /g, '$1'),
    // Lit marks the end of a binding by the node after it, and a translator may replace a text node.
    html: (text, before) =>
      /^\s*\n\s*$/.test(text) && !/<[^>]*$/.test(before)
        ? ''
        : toAscii(text.replace(/(?<=>)\s*\n\s*|\s*\n\s*(?=[<>])/g, '').replace(/\s*\n\s*/g, ' ')),
  };
  function* templates(node) {
    if (node.type === 'TaggedTemplateExpression' && Object.hasOwn(squeeze, node.tag.name)) yield node;
    for (const child of Object.values(node).flat()) if (child?.type) yield* templates(child);
  }
  return {
    name: 'minify-templates',
    transform(code, id) {
      if (id.includes('node_modules')) return null;
      const pieces = [...templates(this.parse(code))].flatMap(({ tag, quasi }) =>
        quasi.quasis.map((piece, index, all) => ({
          tag: tag.name,
          piece,
          before: all
            .slice(0, index)
            .map(({ value }) => value.raw)
            .join(''),
        })),
      );
      pieces.sort((first, second) => second.piece.start - first.piece.start);
      return pieces.reduce(
        (text, { tag, piece, before }) =>
          text.slice(0, piece.start) + squeeze[tag](piece.value.raw, before) + text.slice(piece.end),
        code,
      );
    },
  };
}
