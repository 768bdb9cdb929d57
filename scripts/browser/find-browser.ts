import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** The same engine without the window round it, which is quicker where nobody looks. */
export const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** `CHROME_PATH`, then PATH, then the usual places; failing those, Chrome is downloaded once. */
export async function findBrowser(
  env: NodeJS.ProcessEnv = process.env,
  preferred: readonly string[] = [],
): Promise<string> {
  if (env.CHROME_PATH) {
    if (existsSync(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH names ${env.CHROME_PATH}, which does not exist.`);
  }
  const folders = (env.PATH ?? '').split(path.delimiter);
  const onPath = [...preferred, ...COMMANDS].flatMap((command) =>
    folders.map((folder) => path.join(folder, command)),
  );
  return [...onPath, ...USUAL_PLACES].find((file) => existsSync(file)) ?? (await download());
}

async function download(): Promise<string> {
  const { Browser, detectBrowserPlatform, install, resolveBuildId } =
    await import('@puppeteer/browsers');
  try {
    const platform = detectBrowserPlatform();
    if (!platform) throw new Error('Chrome is not built for this platform.');
    const { executablePath } = await install({
      browser: Browser.CHROME,
      buildId: await resolveBuildId(Browser.CHROME, platform, 'stable'),
      cacheDir: path.join(homedir(), '.cache', 'puppeteer'),
      downloadProgressCallback: 'default',
    });
    return executablePath;
  } catch (cause) {
    throw new Error(
      'No Chrome or Chromium was found, and none could be downloaded. Install one, or set CHROME_PATH.',
      { cause },
    );
  }
}
