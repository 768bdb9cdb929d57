import { bassDrum, cymbal, snare, woodblock } from './drums.ts';
import { clarinet, marimba, pizzicato, trumpet } from './instruments.ts';
import { times } from './notation.ts';
import type { Score } from './perform.ts';

const GALLOP = 'f g3:.5 pp g3:.25 g3:.25 ';
const ROLL = 'f g3:.25 pp g3:.25 g3:.25 g3:.25 ';

const EVERY_LOT = {
  block: `f bb5 bb5 bb5 bb5 | ${times(3, 'mf bb5 f5 bb5 f5')} | f bb5 r:3`,
  drum: `r:4 | ${times(3, 'mf bb1 bb1 bb1 bb1')} | f bb1 bb1 r:2`,
};

/** A galop in three lots. Each stops dead on the second beat of its last bar, for the gavel. */
export const AUCTION: Score<
  | 'trumpet'
  | 'brass'
  | 'clarinet'
  | 'marimba'
  | 'chords'
  | 'bass'
  | 'block'
  | 'drum'
  | 'snare'
  | 'cymbal'
> = {
  title: 'auction',
  players: {
    trumpet: { instrument: trumpet, decibels: -6, pan: 0.15 },
    brass: { instrument: trumpet, decibels: -11, pan: -0.2 },
    clarinet: { instrument: clarinet, decibels: -9, pan: -0.2 },
    marimba: { instrument: marimba, decibels: -6, pan: 0.35 },
    chords: { instrument: marimba, decibels: -11, pan: -0.4, lag: 0.5 },
    bass: { instrument: pizzicato, decibels: -2, pan: 0 },
    block: { instrument: woodblock, decibels: 1, pan: 0.2 },
    drum: { instrument: bassDrum, decibels: -3, pan: 0 },
    snare: { instrument: snare, decibels: -3, pan: -0.25 },
    cymbal: { instrument: cymbal, decibels: -9, pan: 0.3 },
  },
  bars: [4, 4, 4, 4, 4],
  swing: 0.5,
  roll: 0,
  room: { ring: 0.7, wet: 0.16 },
  phrases: [
    // A trot, which stops on a question.
    {
      ...EVERY_LOT,
      trumpet: "f f4' f4:.5 f4:.5 bb4' d5' | r:4 | r:4 | r:4 | c5' f5' r:2",
      brass: "mf d4' d4' f4' f4+bb4' | r:4 | r:4 | r:4 | f e4+bb4' c4+f4+a4' r:2",
      clarinet: `r:4 | f d5:.5 c5:.5 bb4' f4' bb4' | c5:.5 bb4:.5 a4' f4' c5'
        | d5:.5 eb5:.5 f5' d5:.5 c5:.5 d5' | e5' f5' r:2`,
      chords: `r:4 | mf ${'d4+f4 '.repeat(4)} | ${'c4+eb4 '.repeat(4)} | d4+f4 d4+f4 d4+g4 d4+g4 | r:4`,
      bass: "mf bb2' r f2' r | bb2' f2' bb2' f2' | a2' f2' c3' f2' | bb2' f2' g2' bb2' | f c3' f2' r:2",
    },
    // A gallop, which stops on the wrong chord.
    {
      ...EVERY_LOT,
      trumpet: `f bb4' bb4:.5 bb4:.5 d5' f5' | f5:.5 d5:.5 bb4:.5 d5:.5 f5' f5'
        | g5:.5 eb5:.5 bb4:.5 eb5:.5 g5' g5' | f5:.5 d5:.5 bb4:.5 d5:.5 eb5:.5 d5:.5 c5:.5 eb5:.5
        | f#5' g5' r:2`,
      brass: "mf d4+f4' d4+f4' f4+bb4' a4+c5' | r:4 | r:4 | r:4 | f a4+c5' g4+bb4+d5' r:2",
      clarinet: "r:4 | mp bb4' f4' bb4' ab4' | g4' g4' bb4' bb4' | bb4' f4' g4' a4' | d5' d5' r:2",
      chords: `r:4 | mf ${'d4+f4 '.repeat(4)} | ${'eb4+g4 '.repeat(4)} | d4+f4 d4+f4 eb4+g4 eb4+f4 | r:4`,
      bass: "mf bb2' r bb2' f2' | bb2' f2' bb2' d2' | eb2' bb2' eb2' e2' | f2' bb2' c3' f2' | f d2' g2' r:2",
      snare: `r:4 | ${times(3, GALLOP.repeat(4))} | g3 g3 r:2`,
    },
    // A stampede up the semitones, and home.
    {
      ...EVERY_LOT,
      trumpet: `f d5:.5 d5:.5 f5:.5 f5:.5 g5:.5 g5:.5 a5' | bb5:.5 f5:.5 d5:.5 f5:.5 g5:.5 f5:.5 d5:.5 f5:.5
        | g5:.5 eb5:.5 c5:.5 eb5:.5 g5:.5 e5:.5 db5:.5 e5:.5
        | f5:.5 f5:.5 f#5:.5 f#5:.5 g5:.5 g5:.5 ab5:.5 ab5:.5 | a5' bb5' r:2`,
      brass: `mf f4+bb4' bb4+d5' bb4+eb5' c5+eb5' | f4+bb4' f4+bb4' f4+b4' f4+b4'
        | eb4+g4' eb4+g4' g4+bb4' g4+bb4' | f4+bb4' f#4+c5' g4+bb4' ab4+b4' | f c5+eb5' f4+bb4+d5' r:2`,
      marimba: `r:4 | mf ${'bb5:.25 f5:.25 d6:.25 f5:.25 '.repeat(2)} ${'b5:.25 g5:.25 d6:.25 g5:.25 '.repeat(2)}
        | ${'c6:.25 g5:.25 eb6:.25 g5:.25 '.repeat(2)} ${'db6:.25 g5:.25 e6:.25 g5:.25 '.repeat(2)}
        | ${['d6', 'eb6', 'e6', 'f6'].map((pitch) => `${pitch}:.25 `.repeat(4)).join('')} | f f6 bb5+bb6 r:2`,
      bass: "f bb2' bb2' eb2' f2' | bb2' f2' b2' g2' | c3' g2' db3' e2' | f2' f#2' g2' ab2' | f2' bb2' r:2",
      snare: `${GALLOP.repeat(4)} | ${times(2, GALLOP.repeat(4))} | ${ROLL.repeat(4)} | ${ROLL} f g3 r:2`,
      cymbal: `r:4 | mf c8:2 c8:2 | c8:2 c8:2 | c8 c8 c8 c8 | c8 f c8:2 r`,
    },
  ],
};
