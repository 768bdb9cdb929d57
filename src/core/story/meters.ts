import { clamp } from '../maths.ts';
import { FULL_METER, METERS, type Meter, type Story } from './record.ts';

export const DAILY_DECAY = 20;
export const MOST_MULTIPLIER = 4;

/** What the latest success was multiplied by. */
export const multiplierOf = ({ combos }: Story, meter: Meter): number =>
  clamp(combos[meter], 1, MOST_MULTIPLIER);

export function afterSuccess(story: Story, meter: Meter, points: number): Story {
  const next = withCombo(story, meter, story.combos[meter] + 1);
  return moved(next, meter, points * multiplierOf(next, meter));
}

/** It ends the combo, and may cost points too. */
export const afterSlip = (story: Story, meter: Meter, points = 0): Story =>
  moved(withCombo(story, meter, 0), meter, -points);

export const decayed = (story: Story): Story =>
  METERS.reduce((next, meter) => moved(next, meter, -DAILY_DECAY), story);

const withCombo = (story: Story, meter: Meter, combo: number): Story => ({
  ...story,
  combos: { ...story.combos, [meter]: combo },
});

const moved = (story: Story, meter: Meter, points: number): Story => ({
  ...story,
  meters: { ...story.meters, [meter]: clamp(story.meters[meter] + points, 0, FULL_METER) },
});
