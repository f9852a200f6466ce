import { buildSync } from 'esbuild';
import { minify as terser } from 'terser';

export const LICENCES = '/*! arcade-elements: MIT. Lit: Copyright Google LLC, BSD-3-Clause. */';

/** Twice the 32 kB within which gzip finds repeats. */
const LONG = 65_536;
const COMMON = 'etnirsoalcdhupmfgbvywkxzjq';
const LETTERS = COMMON + COMMON.toUpperCase() + '_$';

/** Capitals are rare, and so cost more bits. A longer name has one only once the small letters are used up. */
function nthName(index) {
  if (index < LETTERS.length) return LETTERS[index];
  const rest = index - LETTERS.length;
  return nthName(Math.floor(rest / COMMON.length)) + COMMON[rest % COMMON.length];
}

/**
 * Each minifier finds savings that the other misses, and esbuild finds more when it bundles.
 * It may shorten the properties in `names`, to what `shortNames` says where that has them.
 */
export async function minify(contents, { preamble, names = [], shortNames = {}, compress } = {}) {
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
  // What suits a script that is well beyond gzip's window makes a short one heavier.
  const isLong = text.length > LONG;
  const { code } = await terser(text, {
    ecma: 2022,
    toplevel: true,
    // These are set to what gzips best.
    compress: { passes: 2, keep_fargs: false, inline: 1, lhs_constants: false, reduce_funcs: !isLong, ...compress },
    mangle: isLong ? { nth_identifier: { get: nthName } } : true,
    // ASCII only, since a page opened from disk may name no encoding.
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
