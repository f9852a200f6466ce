import { buildSync } from 'esbuild';
import { minify as terser } from 'terser';

export const LICENCES = '/*! arcade-elements: MIT. Lit: Copyright Google LLC, BSD-3-Clause. */';

/**
 * Each minifier finds savings that the other misses, and esbuild finds more when it bundles.
 * It may shorten the properties in `names`, to what `shortNames` says where that has them.
 */
export async function minify(contents, preamble, names = [], shortNames = {}) {
  const [{ text }] = buildSync({
    stdin: { contents },
    bundle: true,
    format: 'esm',
    minify: true,
    mangleProps: new RegExp(`^(${names.join('|')})$`),
    mangleCache: shortNames,
    target: 'es2022',
    write: false,
  }).outputFiles;
  // ASCII only, since a page opened from disk may name no encoding. `inline` and `lhs_constants` are set to what gzips best.
  const { code } = await terser(text, {
    ecma: 2022,
    toplevel: true,
    compress: { passes: 2, keep_fargs: false, inline: 1, lhs_constants: false },
    format: { ascii_only: true, comments: false, preamble },
  });
  return code;
}

/** A Rollup plugin that gives modules by name from functions. */
export const virtual = (modules) => ({
  name: 'virtual',
  resolveId: (id) => (Object.hasOwn(modules, id) ? id : null),
  load: (id) => (Object.hasOwn(modules, id) ? modules[id]() : null),
});
