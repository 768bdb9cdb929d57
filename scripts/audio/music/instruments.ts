import { smooth } from '../../../src/core/maths.ts';
import type { Random } from '../../../src/core/random.ts';
import { bandPass, lowPass } from '../dsp/filters.ts';
import {
  addInto,
  decay,
  faded,
  noise,
  ringing,
  samplesIn,
  shaped,
  swell,
  TAU,
  tone,
  type Mode,
  type Wave,
} from '../dsp/wave.ts';

export interface Touch {
  hertz: number;
  /** How long the note is held. It may ring on. */
  seconds: number;
  /** 0..1. It sets the colour, and the caller sets the level. */
  force: number;
  random: Random;
}
export type Instrument = (touch: Touch) => Wave;

const series = <T>(count: number, make: (harmonic: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index + 1));

/** Stops a ringing note, as a finger or a damper does. */
const damped = (wave: Wave, attack: number, seconds: number, release: number): Wave =>
  faded(wave.slice(0, samplesIn(seconds + release)), attack, release);

/** Adds the knock of the mallet, hammer or finger. */
function struck(wave: Wave, hertz: number, level: number, random: Random): Wave {
  const knock = shaped(noise(0.04, random), (time) => decay(time, 0.04));
  addInto(wave, bandPass(knock, hertz, 1), 0, level);
  return wave;
}

export const pizzicato: Instrument = ({ hertz, seconds, force, random }) => {
  const modes = series(14, (n): Mode => {
    const pluck = Math.sin(Math.PI * n * 0.19) / n ** (1.7 - 0.6 * force);
    return [hertz * n, pluck, 1.9 / (1 + 0.45 * (n - 1))];
  });
  return damped(struck(ringing(modes), 700, 0.5, random), 0.005, seconds, 0.12);
};

/** A bar that is undercut, so that its overtones lie at four and ten times the note. */
export const marimba: Instrument = ({ hertz, force, random }) => {
  const ring = 0.9 * Math.sqrt(330 / hertz);
  const bar = ringing([
    [hertz, 1, ring],
    [hertz * 4, 0.4 * force, ring / 3.5],
    [hertz * 9.9, 0.1 * force, ring / 10],
  ]);
  return faded(struck(bar, 1200, 0.3 * force, random), 0.002, 0.05);
};

export const celesta: Instrument = ({ hertz, force, random }) => {
  const ring = 2.2 * Math.sqrt(700 / hertz);
  const plate = ringing([
    [hertz, 1, ring],
    [hertz * 2, 0.14 * force, ring / 2],
    [hertz * 2.76, 0.08 * force, ring / 9],
    [hertz * 4, 0.09 * force, ring / 4],
    [hertz * 5.4, 0.04 * force, ring / 16],
  ]);
  return faded(struck(plate, 2000, 0.12, random), 0.002, 0.05);
};

/** Two strings a note, one a shade sharp and quick to fade, under a soft hammer. */
export const feltPiano: Instrument = ({ hertz, seconds, force, random }) => {
  const ring = 7.5 * (220 / hertz) ** 0.35;
  const modes = series(12, (n): Mode[] => {
    const partial = hertz * n * Math.sqrt(1 + 0.0002 * (n * n - 1));
    const level = Math.exp(-(partial - hertz) / (500 + 1500 * force)) / n ** 1.15;
    const life = ring / (1 + 0.25 * (n - 1));
    return [
      [partial, 0.55 * level, life],
      [partial * 1.0009, 0.45 * level, life / 3.5],
    ];
  });
  return damped(struck(ringing(modes.flat()), 300, 0.25, random), 0.005, seconds, 0.45);
};

interface Wind {
  harmonics: (hertz: number) => readonly number[];
  attack: number;
  /** How far under the note a player starts, and the depth of the vibrato, as shares of it. */
  scoop: number;
  vibrato: number;
}

const wind =
  ({ harmonics, attack, scoop, vibrato }: Wind): Instrument =>
  ({ hertz, seconds, force, random }) => {
    const release = 0.09;
    const length = seconds + release;
    const speed = random.between(4.6, 5.3);
    const breath = (time: number): number =>
      smooth(time / attack) * smooth((length - time) / release) * (0.7 + 0.3 * swell(time, length));
    const waver = (time: number): number => smooth(time / 0.6) * Math.sin(TAU * speed * time);
    const reed = tone(
      length,
      harmonics(hertz),
      (time) => hertz * (1 - scoop * decay(time, 0.15) + vibrato * waver(time)),
      (time) => 0.55 + 0.45 * Math.sqrt(force) * breath(time),
    );
    addInto(reed, lowPass(bandPass(noise(length, random), 1900, 1.2), 4000), 0, 0.05);
    return shaped(reed, (time) => breath(time) * (1 + 0.05 * waver(time)));
  };

/** Harmonics that are strongest near one frequency, whichever note is played. */
const formant = (centre: number, count: number) => (hertz: number) =>
  series(count, (n) => 1 / (1 + 1.5 * Math.log2((n * hertz) / centre) ** 2) / Math.sqrt(n));

export const clarinet = wind({
  harmonics: () => [1, 0.06, 0.62, 0.12, 0.36, 0.1, 0.17, 0.06, 0.06, 0.02],
  attack: 0.04,
  scoop: 0.012,
  vibrato: 0.002,
});

export const bassoon = wind({
  harmonics: formant(520, 16),
  attack: 0.03,
  scoop: 0.01,
  vibrato: 0.0025,
});

export const trumpet = wind({
  harmonics: formant(1250, 14),
  attack: 0.025,
  scoop: 0.025,
  vibrato: 0.004,
});

const freeReed = wind({
  harmonics: () => [1, 0.6, 0.7, 0.4, 0.38, 0.22, 0.2, 0.12, 0.1, 0.06],
  attack: 0.05,
  scoop: 0,
  vibrato: 0,
});

/** A second reed, tuned sharp, beats against the first: the shimmer of a musette. */
export const accordion: Instrument = (touch) => {
  const reeds = freeReed(touch);
  addInto(reeds, freeReed({ ...touch, hertz: touch.hertz * 1.007 }), 0, 0.45);
  return reeds;
};

/** A few muted players on one note, each a little off it. */
export const strings: Instrument = ({ hertz, seconds, random }) => {
  const fade = 1.3;
  const length = seconds + fade;
  const player = (detune: number): Wave => {
    const speed = random.between(4, 5.5);
    const hertzAt = (time: number): number =>
      hertz * (1 + detune + 0.002 * Math.sin(TAU * speed * time));
    return tone(length, [1, 0.45, 0.25, 0.12, 0.06], hertzAt);
  };
  const section = player(0);
  for (const detune of [-0.003, 0.0036]) addInto(section, player(detune), 0, 0.35);
  return shaped(section, (time) => smooth(time / fade) * smooth((length - time) / fade));
};

/** The pitch is the centre of the hiss. A short note is a tap, and a long one a sweep. */
export const brush: Instrument = ({ hertz, seconds, random }) => {
  const sweeps = seconds > 0.4;
  const hiss = lowPass(bandPass(noise(sweeps ? seconds : 0.22, random), hertz, 0.6), 8000);
  const stroke = shaped(hiss, (time) => (sweeps ? 0.3 * swell(time, seconds) : decay(time, 0.22)));
  return faded(stroke, 0.004, 0.01);
};
