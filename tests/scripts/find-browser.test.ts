import path from 'node:path';
import { expect, it } from 'vitest';
import { findBrowser, placesToLook } from '../../scripts/browser/find-browser.ts';

const WHOLE = path.join('second', 'chromium');
const SHELL = path.join('first', 'chromium-headless-shell');
const SEARCH_PATH = ['first', 'second'].join(path.delimiter);

it.each([
  { installed: [WHOLE, SHELL], preferShell: false, taken: WHOLE },
  { installed: [WHOLE, SHELL], preferShell: true, taken: SHELL },
  { installed: [SHELL], preferShell: false, taken: SHELL },
  { installed: [WHOLE], preferShell: true, taken: WHOLE },
])('takes $taken of $installed when preferShell is $preferShell', (machine) => {
  const places = placesToLook(SEARCH_PATH, machine.preferShell);
  expect(places.find((file) => machine.installed.includes(file))).toBe(machine.taken);
});

it('names a CHROME_PATH that does not exist', async () => {
  await expect(findBrowser({ CHROME_PATH: 'no-such-browser' }, false)).rejects.toThrow(
    'CHROME_PATH names no-such-browser, which does not exist.',
  );
});
