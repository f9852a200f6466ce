import puppeteer from 'puppeteer-core';
import { onPath } from './chromium.mjs';

export const firefoxOptions = () => ({
  browser: 'firefox',
  executablePath: onPath('firefox-esr', 'firefox'),
  // Telling the driver of every request takes a quarter of Firefox's processor time, and no test listens.
  networkEnabled: false,
});

export const launchFirefox = (extraPrefsFirefox) => puppeteer.launch({ ...firefoxOptions(), extraPrefsFirefox });
