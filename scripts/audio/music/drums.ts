import { knock, tap, thud } from '../dsp/impacts.ts';
import { faded, layered, type Layer, type Wave } from '../dsp/wave.ts';
import type { Instrument } from './instruments.ts';

export const COUNT_IN = 'f bb5 f5 f5 f5';

/** Drums keep time for the player, so each is at full strength within a millisecond. */
const hit = (layers: readonly Layer[]): Wave => faded(layered(layers), 0.0005, 0.01);

export const woodblock: Instrument = ({ hertz, random }) =>
  hit([[knock(hertz, 0.15, random), 0, 1]]);

/** The click of the beater carries the beat on speakers too small for the thump. */
export const bassDrum: Instrument = ({ hertz, random }) =>
  hit([
    [thud(hertz, 0.32), 0, 1],
    [tap(2400, 0.03, random), 0, 0.6],
  ]);

export const snare: Instrument = ({ hertz, random }) =>
  hit([
    [thud(hertz, 0.1), 0, 0.5],
    [tap(2000, 0.13, random), 0, 0.6],
    [tap(4800, 0.17, random), 0, 0.5],
  ]);

/** The pitch is the centre of the hiss. It rings for as long as it is held. */
export const cymbal: Instrument = ({ hertz, seconds, random }) =>
  hit([
    [tap(hertz, seconds, random), 0, 1],
    [tap(1.6 * hertz, seconds, random), 0, 0.7],
  ]);
