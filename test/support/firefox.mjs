import puppeteer from 'puppeteer-core';
import { onPath } from './chromium.mjs';

export const firefoxOptions = () => ({ browser: 'firefox', executablePath: onPath('firefox-esr', 'firefox') });

export const launchFirefox = (extraPrefsFirefox) => puppeteer.launch({ ...firefoxOptions(), extraPrefsFirefox });
