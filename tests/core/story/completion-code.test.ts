import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readCode, writeCode } from '../../../src/core/story/completion-code.ts';
import { ENDINGS } from '../../../src/core/story/record.ts';
import { forAll } from '../../support/property.ts';

const certificates = fc.record({
  initials: fc.stringMatching(/^[A-Z]{3}$/),
  ending: fc.constantFrom(...ENDINGS),
});

it('reads back the initials and the ending from six characters', () => {
  forAll([certificates], (certificate) => {
    expect(writeCode(certificate)).toMatch(/^[0-9A-Z]{6}$/);
    expect(readCode(writeCode(certificate))).toEqual(certificate);
  });
});

it('still honours a code that has been handed out, however it is typed', () => {
  for (const typed of ['5156CZ', ' 5l5-6cz\n', '5I5 6CZ', '５１５６ＣＺ', '515–6CZ\u200b']) {
    expect(readCode(typed)).toEqual({ initials: 'AAA', ending: 'brush' });
  }
});

it('refuses any one wrong character, and any two neighbours swapped', () => {
  forAll(
    [certificates],
    (certificate) => {
      const code = writeCode(certificate).split('');
      const slips = code.flatMap((character, place) => [
        ...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'.split('').map((other) => code.with(place, other)),
        place > 0 ? code.with(place, code[place - 1]!).with(place - 1, character) : code,
      ]);
      const accepted = new Set(
        slips.map((slip) => slip.join('')).filter((slip) => readCode(slip) !== 'not-ours'),
      );
      expect([...accepted]).toEqual([code.join('')]);
    },
    200,
  );
});

it.each([
  ['', 'wrong-length'],
  ['5156C', 'wrong-length'],
  ['5156CZZ', 'wrong-length'],
  ['<b>!?U', 'not-ours'],
  ['000000', 'not-ours'],
  ['🎩🎩🎩', 'not-ours'],
])('refuses %j as %s', (typed, refusal) => {
  expect(readCode(typed)).toBe(refusal);
});
