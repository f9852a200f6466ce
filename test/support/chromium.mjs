import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import puppeteer from 'puppeteer-core';

const isRoot = process.getuid?.() === 0;
const cacheDir = join(homedir(), '.cache', 'arcade-elements');
const usualPlaces = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((root) =>
    join(process.env[root] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];

export const chromiumArgs = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // After two fingers have touched, Chromium sends a tab no more touches if its next page gets a new frame host.
  '--disable-features=BackForwardCache,RenderDocument',
  // Even headless, each window would load the address bar's two popups, which takes seconds of processor time.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  '--js-flags=--expose-gc',
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** The first of these programs that is on the PATH. */
export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The path of a Chrome or Chromium. Where the machine has none, says so and gets one. */
export async function findChromium() {
  const found =
    process.env.CHROME_PATH ??
    onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
    usualPlaces.find(existsSync) ??
    (await getInstalledBrowsers({ cacheDir }))[0]?.executablePath;
  if (found) return found;

  if (isRoot && onPath('apt-get')) {
    console.log('No Chrome or Chromium found. Installing the chromium package with apt.');
    const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
    execFileSync('apt-get', ['update', '-qq'], options);
    execFileSync(
      'apt-get',
      ['install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'],
      options,
    );
    return onPath('chromium');
  }
  console.log(`No Chrome or Chromium found. Downloading Chrome for Testing to ${cacheDir}.`);
  const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
  return (await install({ browser: Browser.CHROME, buildId, cacheDir })).executablePath;
}

export async function launchChromium() {
  return puppeteer.launch({ executablePath: await findChromium(), args: chromiumArgs });
}
