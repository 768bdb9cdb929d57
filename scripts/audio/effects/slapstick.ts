import { lerp, smooth } from '../../../src/core/maths.ts';
import type { Random } from '../../../src/core/random.ts';
import { knock, swish, tap, thud } from '../dsp/impacts.ts';
import { inRoom } from '../dsp/reverb.ts';
import {
  decay,
  faded,
  layered,
  shaped,
  swell,
  TAU,
  tone,
  type Layer,
  type Wave,
} from '../dsp/wave.ts';
import { hertzOf } from '../music/notation.ts';

/** A bubble's pitch rises as it bursts, which is what makes it sound wet. */
const bubble = (hertz: number, ring: number): Wave =>
  shaped(
    tone(ring, [1, 0.15], (time) => hertz * (1 - 0.35 * decay(time, 0.05))),
    (time) => decay(time, ring),
  );

/** A slide whistle, and small feet that fade down the corridor. */
export function escape(random: Random): Wave {
  const seconds = 0.5;
  const slide = (time: number): number =>
    hertzOf('bb4') * 4 ** smooth(time / seconds) * (1 + 0.015 * Math.sin(TAU * 11 * time));
  const feet = Array.from({ length: 12 }, (_, step): Layer => {
    const foot = knock(hertzOf(step % 2 === 0 ? 'f4' : 'bb4'), 0.07, random);
    return [foot, 0.36 + 0.075 * step, 1.8 * 0.9 ** step];
  });
  const getaway = layered([
    [faded(tone(seconds, [1, 0.08, 0.12], slide), 0.02, 0.12), 0, 0.5],
    [swish(1800, seconds, random), 0, 0.15],
    ...feet,
  ]);
  return inRoom(getaway, 0.7, 0.2, random);
}

/** A paddle flicked up. It has no room, so that a flurry of them stays distinct. */
export const bid = (random: Random): Wave =>
  layered([
    [swish(2200, 0.04, random), 0, 0.45],
    [knock(hertzOf('d6'), 0.06, random), 0.006, 1],
  ]);

export function gavel(random: Random): Wave {
  const blow = layered([
    [knock(hertzOf('bb4'), 0.18, random), 0, 1],
    [knock(hertzOf('d6'), 0.09, random), 0, 0.6],
    [thud(hertzOf('bb2'), 0.16), 0, 0.5],
  ]);
  // Driven hard, so that it cracks over the band's last chord without more headroom.
  return inRoom(
    blow.map((sample) => Math.tanh(2.2 * sample)),
    0.8,
    0.3,
    random,
  );
}

/** On F, which suits both the home chord and the dominant of the restorer's gavotte. */
export const dab = (random: Random): Wave =>
  layered([
    [bubble(hertzOf('f5'), 0.26), 0, 1],
    [tap(3200, 0.04, random), 0, 0.4],
    [bubble(hertzOf('f6'), 0.07), 0.025, 0.2],
  ]);

/** A rubbery slither downwards, through wet paint. */
export function smudge(random: Random): Wave {
  const seconds = 0.3;
  const slither = tone(
    seconds,
    [0.6, 1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2],
    (time) => lerp(260, 95, time / seconds) * (1 + 0.14 * Math.sin(TAU * 27 * time)),
    (time) => 0.5 + 0.5 * swell(time, seconds),
  );
  const bubbles = Array.from({ length: 9 }, (_, index): Layer => {
    const start = 0.03 * index + random.between(0, 0.02);
    return [bubble(random.between(500, 1700), 0.05), start, random.between(0.3, 0.7)];
  });
  return layered([
    [tap(900, 0.09, random), 0, 0.9],
    [faded(slither, 0.01, 0.12), 0, 1],
    [swish(1400, 0.22, random), 0, 0.35],
    ...bubbles,
  ]);
}
