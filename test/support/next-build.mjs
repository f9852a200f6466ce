import { rollup } from 'rollup';
import { auto } from '../../build/auto.mjs';

/** Each game calls something that only this build's kit has, which marks its class with `isNext`. */
const changes = {
  name: 'changes',
  transform(code, id) {
    if (/kit.define\.js$/.test(id))
      return `${code}export const mark = (tag) => customElements.whenDefined(tag).then((made) => (made.isNext = true));`;
    const [, tag] = id.match(/(?:elements|widgets).([a-z-]+).on-demand\.js$/) ?? [];
    return tag ? `${code}import { mark } from '../../kit/define.js'; mark('${tag}');` : null;
  },
};

/** Builds the loader and its parts from changed modules, as the next release would be. Returns the files by name. */
export async function nextBuild() {
  const bundle = await rollup({ ...auto, plugins: [changes, ...auto.plugins], logLevel: 'silent' });
  const { output } = await bundle.generate(auto.output);
  return new Map(output.map(({ fileName, code, source }) => [fileName, code ?? source]));
}
