import { launch, type Browser, type Viewport } from 'puppeteer';
import { findBrowser } from './find-browser.ts';

const SOFTWARE_RENDERING = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
const REAL_GPU = ['--enable-gpu', '--ignore-gpu-blocklist'];
const NO_NETWORK_OF_ITS_OWN = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

const handheld = { isMobile: true, hasTouch: true, deviceScaleFactor: 2 };

export const DEVICES = {
  desktop: { width: 1366, height: 768 },
  phone: { width: 390, height: 844, ...handheld },
  'phone-wide': { width: 844, height: 390, ...handheld },
  'small-phone': { width: 320, height: 568, ...handheld },
  frame: { width: 640, height: 360 },
  '4k': { width: 3840, height: 2160 },
} as const satisfies Record<string, Viewport>;

/** A headless browser that, unless told to use the GPU, draws the same on every machine. */
export async function launchBrowser({
  flags = [] as readonly string[],
  gpu = false,
  preferShell = false,
} = {}): Promise<Browser> {
  // Chromium will not start as root with its sandbox on.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return launch({
    executablePath: await findBrowser(process.env, preferShell),
    args: [...(gpu ? REAL_GPU : SOFTWARE_RENDERING), ...NO_NETWORK_OF_ITS_OWN, ...asRoot, ...flags],
  });
}
