import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { compile } from 'svelte/compiler';
import { compileScript, parse } from 'vue/compiler-sfc';

const singleFileComponents = {
  name: 'single-file-components',
  setup({ onLoad }) {
    onLoad({ filter: /\.svelte$/ }, ({ path }) => ({
      contents: compile(readFileSync(path, 'utf8'), { filename: path }).js.code,
    }));
    onLoad({ filter: /\.vue$/ }, ({ path }) => {
      const compilerOptions = { isCustomElement: (tag) => tag.includes('-') };
      const { descriptor } = parse(readFileSync(path, 'utf8'), { templateParseOptions: compilerOptions });
      return {
        loader: 'ts',
        contents: compileScript(descriptor, { id: path, inlineTemplate: true, templateOptions: { compilerOptions } })
          .content,
      };
    });
  },
};

/** Bundles an application as its developer would while developing, which is when React's strict mode runs everything twice. */
export async function bundle(entry) {
  const define = {
    __VUE_OPTIONS_API__: 'false',
    __VUE_PROD_DEVTOOLS__: 'false',
    __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
  };
  const options = {
    bundle: true,
    write: false,
    metafile: true,
    logLevel: 'error',
    define,
    plugins: [singleFileComponents],
  };
  const { outputFiles, metafile } = await build({ entryPoints: [entry], ...options });
  return { script: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}
