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
const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** Where a browser may be, in the order to try. */
export function placesToLook(searchPath: string, preferShell: boolean): string[] {
  const folders = searchPath.split(path.delimiter);
  const onPath = (commands: readonly string[]): string[] =>
    commands.flatMap((command) => folders.map((folder) => path.join(folder, command)));
  const shells = onPath(SHELLS);
  const wholeBrowsers = [...onPath(COMMANDS), ...USUAL_PLACES];
  return preferShell ? [...shells, ...wholeBrowsers] : [...wholeBrowsers, ...shells];
}

/** `CHROME_PATH`, then PATH and the usual places; failing those, Chrome is downloaded once. */
export async function findBrowser(env: NodeJS.ProcessEnv, preferShell: boolean): Promise<string> {
  if (env.CHROME_PATH) {
    if (existsSync(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH names ${env.CHROME_PATH}, which does not exist.`);
  }
  const installed = placesToLook(env.PATH ?? '', preferShell).find((file) => existsSync(file));
  return installed ?? (await download());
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
