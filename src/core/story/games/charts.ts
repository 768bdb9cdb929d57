import { at } from '../../lists.ts';
import { createRandom, type Random } from '../../random.ts';
import type { Note } from './rhythm.ts';
import { TEMPO } from './tempo.ts';

export const LANES = ['left', 'down', 'up', 'right'] as const;

const BAR = 4;
/** The beats of a bar that have a note, from the easiest bars to the busiest. */
const BARS = [
  [
    [0, 2],
    [0, 1, 2],
  ],
  [
    [0, 1, 2],
    [0, 2, 3],
    [0, 1, 2, 3],
  ],
  [
    [0, 1, 2, 3],
    [0, 1, 1.5, 2],
    [0, 0.5, 1, 2, 3],
  ],
];
/** Figures that the feet can learn, by lane. */
const STEPS = [
  [0, 3, 0, 3],
  [1, 1, 2, 2],
  [0, 1, 2, 3],
  [3, 2, 1, 0],
  [0, 0, 3, 3],
  [2, 1, 2, 1],
];

/** The notes of one evening. A bar of count-in comes before them, and a bar of ending after. */
export function chartOf(game: 'restorer' | 'dance', day: number, assisted: boolean): Note[] {
  const { beats, beatSeconds } = TEMPO[game];
  const random = createRandom(String(day), game);
  const bars = beats / BAR - 2;
  return Array.from({ length: bars }, (_, bar) => {
    const rhythm = random.pick(at(BARS, Math.floor((bar * BARS.length) / bars)));
    const lanes = lanesFor(game, random);
    return (assisted ? [0, 2] : rhythm).map((beat, step) => ({
      seconds: ((bar + 1) * BAR + beat) * beatSeconds,
      lane: at(lanes, step % lanes.length),
    }));
  }).flat();
}

const lanesFor = (game: string, random: Random): number[] =>
  game === 'dance' ? random.pick(STEPS) : [0];
