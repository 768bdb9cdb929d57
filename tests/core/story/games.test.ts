import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Auction } from '../../../src/core/story/games/auction.ts';
import { chartOf } from '../../../src/core/story/games/charts.ts';
import type { EveningGame } from '../../../src/core/story/games/game.ts';
import { Rhythm } from '../../../src/core/story/games/rhythm.ts';
import { GAMES, secondsOf } from '../../../src/core/story/games/tempo.ts';
import { forAll } from '../../support/property.ts';

function hammer(game: EveningGame, perSecond: number, lanes = 1) {
  for (let press = 0; press < 30 * perSecond; press++) game.press(press / perSecond, press % lanes);
  game.advance(30);
  return game.result();
}

it.each(GAMES)('%s lasts 20 to 30 seconds', (name) => {
  expect(secondsOf(name)).toBeGreaterThanOrEqual(20);
  expect(secondsOf(name)).toBeLessThanOrEqual(30);
});

describe('the auction', () => {
  it.each([
    [2, false, 0],
    [4, false, 1],
    [5, false, 2],
    [7, false, 3],
    [2, true, 3],
  ])('at %d bids a second, assisted %s, buys %d lots', (rate, assisted, lots) => {
    expect(hammer(new Auction(assisted), rate)).toMatchObject({ scored: lots, won: lots >= 2 });
  });

  it('takes bids only between the announcement and the hammer', () => {
    const auction = new Auction(false);
    const calls = [1, 2, 5, 6, 7, 9].map((seconds) =>
      [auction.press(seconds), auction.call].join(),
    );
    expect(calls).toEqual([
      'idle,announcing',
      'good,bidding',
      'good,once',
      'good,twice',
      'idle,sold',
      'idle,announcing',
    ]);
    expect(auction.bidsOn(0)).toEqual({ mine: 3, hers: 16 });
  });
});

describe.each(['restorer', 'dance'] as const)('%s', (name) => {
  const days = fc.integer({ min: 0, max: 100 });
  function play(day: number, late: number, assisted = false) {
    const game = new Rhythm(chartOf(name, day, assisted), assisted);
    for (const { seconds, lane } of game.notes) game.press(seconds + late, lane);
    game.advance(secondsOf(name));
    return game;
  }

  it('is won in time with the beat, a little early or late too', () => {
    forAll(
      [days, fc.integer({ min: -120, max: 120 })],
      (day, ms) => {
        const game = play(day, ms / 1000);
        expect(game.result()).toEqual({
          won: true,
          scored: game.notes.length,
          outOf: game.notes.length,
          strays: 0,
        });
        expect(game.notes.at(-1)!.seconds).toBeLessThan(secondsOf(name) - 1);
      },
      200,
    );
  });

  it('is lost by hammering, at any speed, and by doing nothing', () => {
    forAll(
      [days, fc.integer({ min: 0, max: 14 }).filter((rate) => rate === 0 || rate > 3)],
      (day, rate) => {
        expect(
          hammer(new Rhythm(chartOf(name, day, false), false), rate, name === 'dance' ? 4 : 1).won,
        ).toBe(false);
      },
      200,
    );
  });

  it('forgives a quarter of a second only when assisted, and then has fewer notes', () => {
    const [plain, assisted] = [play(1, 0.22), play(1, 0.22, true)];
    expect([plain.result().won, assisted.result().won]).toEqual([false, true]);
    expect(assisted.notes.length).toBeLessThan(plain.notes.length);
  });
});

it('marks each note once, in its own lane, and lets him tap along with the count-in', () => {
  const game = new Rhythm(
    [2, 3, 4].map((seconds) => ({ seconds, lane: 1 })),
    false,
  );
  const presses = [
    [1, 1],
    [2, 0],
    [2.05, 1],
    [2.06, 1],
    [3.1, 1],
  ] as const;
  expect(presses.map(([seconds, lane]) => game.press(seconds, lane))).toEqual([
    'idle',
    'stray',
    'perfect',
    'stray',
    'good',
  ]);
  game.advance(5);
  expect([...game.marks.values()]).toEqual(['perfect', 'good', 'missed']);
  expect(game.streak).toBe(0);
});
