import { announce, findOnPath, runPackage } from './shell.mjs';

/** @returns {string | undefined} Undefined means that Playwright uses its own download. */
export function chromiumOnPath() {
  return findOnPath(['chromium', 'chromium-browser', 'google-chrome']);
}

export function installBrowser() {
  if (chromiumOnPath()) return;
  announce('No Chromium on PATH, so installing one for the tests (your system package of it works too)');
  runPackage('playwright', ['install', 'chromium']);
}

export function firefoxOnPath() {
  return findOnPath(['firefox', 'firefox-esr']);
}

/** WebKitGTK's driver, which also needs a display of its own. */
export function webKitOnPath() {
  return findOnPath(['xvfb-run']) && findOnPath(['WebKitWebDriver']);
}
