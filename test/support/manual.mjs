import { readFileSync, readdirSync } from 'node:fs';

const FOLDERS = ['guides', 'games', 'widgets', 'reference', 'maintainers'];

export const manualPages = FOLDERS.flatMap((folder) =>
  readdirSync(`docs/${folder}`).map((name) => `docs/${folder}/${name}`),
);

/** The code of each block in a Markdown file that is fenced as this kind. */
export const blocksIn = (file, kind) =>
  [...readFileSync(file, 'utf8').matchAll(/^```(.*)\n([^]*?)^```/gm)].flatMap(([, fence, code]) =>
    fence === kind ? [code] : [],
  );

/** Such an example calls a score server as it loads, so the server's tests run it. */
export const needsServer = (code) => /src="http[^"]*\/boards\//.test(code);
