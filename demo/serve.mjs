import { listen, prepareManual, serveFiles } from './files.mjs';

const { url } = await listen(serveFiles, process.env.PORT ?? 8000);
console.log(`The demo is at ${url}/demo/`);
if (await prepareManual()) console.log(`The manual is at ${url}/manual/`);
