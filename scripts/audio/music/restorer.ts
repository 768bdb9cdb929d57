import { COUNT_IN, woodblock } from './drums.ts';
import { bassoon, celesta, pizzicato } from './instruments.ts';
import { times } from './notation.ts';
import type { Score } from './perform.ts';

/**
 * A gavotte for a clock: a bar of ticks, nine bars, and a curtsy. As in any gavotte, its phrases
 * start halfway through the bar.
 */
export const RESTORER: Score<
  'violin' | 'violas' | 'bass' | 'bassoon' | 'celesta' | 'count' | 'clock'
> = {
  title: 'restorer',
  players: {
    violin: { instrument: pizzicato, decibels: 0, pan: -0.25 },
    violas: { instrument: pizzicato, decibels: -9, pan: 0.3 },
    bass: { instrument: pizzicato, decibels: -4, pan: 0 },
    bassoon: { instrument: bassoon, decibels: -9, pan: 0.25 },
    celesta: { instrument: celesta, decibels: -13, pan: 0.4 },
    count: { instrument: woodblock, decibels: 9, pan: 0 },
    clock: { instrument: woodblock, decibels: -2, pan: 0 },
  },
  bars: Array.from({ length: 11 }, () => 4),
  swing: 0.5,
  roll: 0,
  room: { ring: 0.9, wet: 0.2 },
  phrases: [
    {
      violin: `r:4 | f bb4 f4 d5 eb5 | f5 d5:.5 mp bb4:.5 f g5 f5 | eb5:.5 mp d5:.5 f c5 c5 d5
        | eb5 c5:.5 mp a4:.5 f f5 eb5 | d5:.5 mp c5:.5 f bb4 d5 f#5
        | g5 d5:.5 mp bb4:.5 f c5 e5 | f5 c5:.5 mp a4:.5 f d5 f5
        | g5:.5 mp f5:.5 f eb5:.5 mp d5:.5 f c5 eb5 | d5:.5 mp f5:.5 f bb4 c5 a4
        | bb4 f5 bb5 bb4`,
      violas: `r:4 | mf d4+f4 d4 f4+bb4 g4+bb4 | f4+bb4 f4+bb4 eb4+bb4 d4+bb4 | eb4+g4 f4+a4 f4+a4 f4+bb4
        | g4+c5 eb4+f4 f4+a4 f4+a4 | f4+bb4 d4+f4 f#4+a4 a4+c5
        | g4+bb4 d4+g4 e4+g4 g4+bb4 | f4+a4 c4+f4 f4+bb4 ab4+bb4
        | eb4+bb4 g4+bb4 eb4+g4 g4+c5 | f4+bb4 d4+f4 eb4+g4 eb4+f4
        | d4+f4 eb4+a4 d4+bb4 r`,
      bass: `r:4 | mf bb2 bb2 bb2 c3 | d3 bb2 eb3 bb2 | c3 f2 f3 d3 | c3 f2 a2 f2 | bb2 bb2 a2 d3
        | g2 bb2 c3 c3 | f2 a2 bb2 d3 | eb3 g2 c3 eb3 | f3 f2 f3 f2 | bb2 f2 bb2 bb2`,
      bassoon: `${times(5, 'r:4')} | r:2 mf d3' a3' | bb3' g3' g3' e3' | a3' f3' f3' ab3'
        | g3' bb3' g3' c4' | bb3' d4' c4' f3' | f3' c3' d3' bb2'`,
      celesta: `${times(3, 'r:4')} | r:2 mf c6 d6 | eb6 c6 r:2 | r:4 | r:4 | r:2 d6 f6
        | g6 eb6 c6 eb6 | d6 bb5 c6 a5 | bb5 f6 f bb6 r`,
      count: `${COUNT_IN} | ${times(10, 'r:4')}`,
      clock: `r:4 | ${times(10, 'mf d6 bb5 d6 bb5')}`,
    },
  ],
};
