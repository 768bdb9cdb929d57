import type { Random } from '../../../src/core/random.ts';
import { bandPass, lowPass } from './filters.ts';
import { decay, layered, noise, ringing, shaped, swell, tone, type Wave } from './wave.ts';

/** Something hard being hit: a burst of noise around one frequency. */
export const tap = (hertz: number, ring: number, random: Random): Wave =>
  bandPass(
    shaped(noise(ring, random), (time) => decay(time, ring)),
    hertz,
    1.4,
  );

/** Something heavy landing: a low note that drops as it dies. */
export const thud = (hertz: number, ring: number): Wave =>
  shaped(
    tone(ring, [1, 0.3], (time) => hertz * (1 + 0.7 * decay(time, ring / 2))),
    (time) => decay(time, ring),
  );

/** Something sliding. */
export const swish = (hertz: number, seconds: number, random: Random): Wave =>
  shaped(lowPass(bandPass(noise(seconds, random), hertz, 1), 2.5 * hertz), (time) =>
    swell(time, seconds),
  );

/** A small brass fitting. */
export const clink = (hertz: number, ring: number): Wave =>
  ringing([
    [hertz, 1, ring],
    [hertz * 1.47, 0.5, ring * 0.8],
    [hertz * 2.76, 0.4, ring / 2],
    [hertz * 4.1, 0.15, ring / 3],
  ]);

/** A piece of hard, hollow wood. */
export const knock = (hertz: number, ring: number, random: Random): Wave =>
  layered([
    [
      ringing([
        [hertz, 1, ring],
        [hertz * 1.58, 0.55, ring * 0.6],
        [hertz * 2.61, 0.35, ring / 3],
      ]),
      0,
      1,
    ],
    [tap(3000, 0.02, random), 0, 0.6],
  ]);
