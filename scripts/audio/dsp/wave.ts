import type { Random } from '../../../src/core/random.ts';

/** The lowest rate of MPEG-1, the kind of MP3 that every decoder knows. */
export const RATE = 32_000;
export const TAU = 2 * Math.PI;

/** One channel of samples in -1..1. */
export type Wave = Float32Array;
export type Stereo = [left: Wave, right: Wave];

/** A wave, when it starts in seconds, and the peak that it is brought to. */
export type Layer = readonly [wave: Wave, start: number, level: number];

/** A sine that rings out: its frequency, its level, and the seconds in which it falls by 60 dB. */
export type Mode = readonly [hertz: number, level: number, ring: number];

export const samplesIn = (seconds: number): number => Math.round(seconds * RATE);

export const fromDecibels = (decibels: number): number => 10 ** (decibels / 20);

/** Falls from 1 by 60 dB in `ring` seconds. */
export const decay = (time: number, ring: number): number => Math.exp((-6.908 * time) / ring);

/** Rises from 0 to 1 and back over `seconds`. */
export const swell = (time: number, seconds: number): number =>
  time < seconds ? Math.sin((Math.PI * time) / seconds) ** 2 : 0;

export const silence = (seconds: number): Wave => new Float32Array(samplesIn(seconds));

export const synthesise = (seconds: number, sampleAt: (time: number) => number): Wave =>
  silence(seconds).map((_, index) => sampleAt(index / RATE));

export const noise = (seconds: number, random: Random): Wave =>
  synthesise(seconds, () => random.between(-1, 1));

export const shaped = (wave: Wave, gainAt: (time: number) => number): Wave =>
  wave.map((sample, index) => sample * gainAt(index / RATE));

export const scaled = (wave: Wave, gain: number): Wave => wave.map((sample) => sample * gain);

export const peakOf = (wave: Wave): number =>
  wave.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** Ramps both ends, so that neither clicks. */
export function faded(wave: Wave, attack: number, release: number): Wave {
  const last = (wave.length - 1) / RATE;
  return shaped(wave, (time) => Math.min(1, time / attack, (last - time) / release));
}

export const cutTo = (wave: Wave, seconds: number): Wave =>
  faded(wave.slice(0, samplesIn(seconds)), 0.001, seconds / 3);

/** What runs past the end of `target` comes round to its start, as it does in a loop. */
export function addInto(target: Wave, wave: Wave, start: number, gain: number): void {
  const offset = samplesIn(start) + target.length;
  wave.forEach((sample, index) => {
    const at = (offset + index) % target.length;
    target[at] = (target[at] ?? 0) + sample * gain;
  });
}

export function layered(layers: readonly Layer[]): Wave {
  const mix = new Float32Array(
    Math.max(...layers.map(([wave, start]) => samplesIn(start) + wave.length)),
  );
  for (const [wave, start, level] of layers) addInto(mix, wave, start, level / peakOf(wave));
  return mix;
}

/** A struck or plucked body. Modes too high for the sample rate are left out. */
export function ringing(modes: readonly Mode[]): Wave {
  const wave = silence(Math.max(...modes.map(([, , ring]) => ring)));
  for (const [hertz, level, ring] of modes) {
    if (hertz > 0.45 * RATE) continue;
    // A two-pole resonator gives a decaying sine for two multiplications a sample.
    const angle = (TAU * hertz) / RATE;
    const radius = decay(1 / RATE, ring);
    const feedback = 2 * radius * Math.cos(angle);
    let previous = 0;
    let current = level * radius * Math.sin(angle);
    const end = Math.min(wave.length, samplesIn(1.5 * ring));
    for (let index = 1; index < end; index++) {
      wave[index] = (wave[index] ?? 0) + current;
      const next = feedback * current - radius * radius * previous;
      previous = current;
      current = next;
    }
  }
  return wave;
}

/** A held tone whose pitch may move. A `brightness` under 1 dulls each harmonic more than the last. */
export function tone(
  seconds: number,
  harmonics: readonly number[],
  hertzAt: (time: number) => number,
  brightnessAt: (time: number) => number = () => 1,
): Wave {
  let phase = 0;
  return synthesise(seconds, (time) => {
    const hertz = hertzAt(time);
    const brightness = brightnessAt(time);
    const count = Math.min(harmonics.length, Math.floor((0.45 * RATE) / hertz));
    phase += (TAU * hertz) / RATE;
    let sum = 0;
    let weight = 1;
    for (let index = 0; index < count; index++) {
      sum += weight * (harmonics[index] ?? 0) * Math.sin((index + 1) * phase);
      weight *= brightness;
    }
    return sum;
  });
}

/** `length` samples of an endlessly repeated wave, from sample `start`, which may be negative. */
export const repeated = (period: Wave, start: number, length: number): Wave =>
  new Float32Array(length).map((_, index) => period.at((start + index) % period.length) ?? 0);

/** Runs a filter or a reverb over a loop, so that its start carries the tail of its end. */
export function roundTheLoop(period: Wave, process: (wave: Wave) => Wave): Wave {
  const runUp = samplesIn(5);
  return process(repeated(period, -runUp, runUp + period.length)).slice(runUp);
}
