import { bassDrum, COUNT_IN, cymbal, snare, woodblock } from './drums.ts';
import { celesta, clarinet, marimba, pizzicato, trumpet } from './instruments.ts';
import { times } from './notation.ts';
import type { Score } from './perform.ts';

const TACET = times(4, 'r:4');
const BACKBEAT = 'r f g3 r g3';
const FILL = 'r f g3 g3:.5 p g3:.5 f g3:.25 pp g3:.25 p g3:.25 g3:.25';
const OFF_BEATS = "r:.5 c8:.5' ".repeat(4);

const octaves = (root: string): string => `f ${root}2:.5 p ${root}3:.5 `.repeat(2);
const STRUT = [
  ['g', 'g'],
  ['eb', 'f'],
  ['bb', 'g'],
  ['c', 'f'],
]
  .map((roots) => roots.map(octaves).join(''))
  .join(' | ');
const CHORDS = `bb3+d4 bb3+d4 bb3+f4 bb3+d4 | bb3+eb4 bb3+g4 a3+f4 c4+f4
  | d4+f4 d4+f4 d4+g4 bb3+d4 | bb3+eb4 c4+g4 c4+f4 a3+eb4`;
const TUNE = `g4 f4' bb4 c5:.5 f5:.5 | eb5 bb4' c5:.5 f5:.5 c5' | d5 f5' g5:.5 f5:.5 d5'
  | eb5:.5 d5:.5 c5' a4:.5 c5:.5 f5'`;

/** The Promenade goes dancing: a bar of clicks, three ever fuller choruses, and a last flourish. */
export const DANCE: Score<
  | 'clarinet'
  | 'trumpet'
  | 'brass'
  | 'celesta'
  | 'riff'
  | 'chords'
  | 'bass'
  | 'block'
  | 'drum'
  | 'snare'
  | 'cymbal'
> = {
  title: 'dance',
  players: {
    clarinet: { instrument: clarinet, decibels: -8, pan: -0.2 },
    trumpet: { instrument: trumpet, decibels: -7, pan: 0.15 },
    brass: { instrument: trumpet, decibels: -13, pan: -0.3 },
    celesta: { instrument: celesta, decibels: -13, pan: 0.4 },
    riff: { instrument: marimba, decibels: -3, pan: 0.25 },
    chords: { instrument: marimba, decibels: -11, pan: -0.4, lag: 0.5 },
    bass: { instrument: pizzicato, decibels: -4, pan: 0 },
    block: { instrument: woodblock, decibels: 6, pan: 0 },
    drum: { instrument: bassDrum, decibels: 0, pan: 0 },
    snare: { instrument: snare, decibels: -5, pan: -0.15 },
    cymbal: { instrument: cymbal, decibels: -16, pan: 0.35 },
  },
  bars: Array.from({ length: 14 }, () => 4),
  swing: 0.5,
  roll: 0,
  room: { ring: 0.9, wet: 0.18 },
  phrases: [
    {
      riff: `r:4 | f ${TUNE} | ${TACET} | p ${TUNE} | mp bb4 c5 d5 bb4+bb5`,
      clarinet: `r:4 | ${TACET} | f ${TUNE} | mp d4:2 f4:2 | g4:2 a4:2 | bb4:4 | g4:2 a4:2 | mf f4' a4' bb4' d5`,
      trumpet: `r:4 | ${TACET} | ${TACET} | f ${TUNE} | f5' g5' a5' bb5`,
      brass: `r:4 | ${TACET} | r:4 | r:2 mf f4+a4' f4+a4' | r:4 | r:2 f4+a4' a4+c5'
        | f bb3+d4' r d4+g4' r | eb4+g4' r f4+a4' f4+a4' | f4+bb4' r g4+bb4' r | eb4+g4' eb4+g4' f4+a4' a4+c5'
        | bb4+d5' c5+eb5' c5+eb5' f4+bb4+d5`,
      celesta: `r:4 | ${TACET} | ${TACET} | mf g6 d6 bb5 d6 | g6 eb6 a6 f6 | bb6 f6 g6 d6 | g6 eb6 f6 a6 | r:3 f f6+bb6`,
      chords: `r:4 | mp ${CHORDS} | mf ${CHORDS} | f ${CHORDS} | r:4`,
      bass: `r:4 | mf g2 g2 g2 g2 | eb2 eb2 f2 f2 | bb2 bb2 g2 g2 | c2 c2 f2 f2 | ${times(2, STRUT)} | f bb2' f2' f2' bb2`,
      block: `${COUNT_IN} | ${TACET} | pp ${times(8, 'bb5 bb5 bb5 bb5')} | r:4`,
      drum: `r:4 | f ${times(13, 'bb1 bb1 bb1 bb1')}`,
      snare: `${TACET} | ${times(2, `${FILL} | ${times(3, BACKBEAT)}`)} | ${FILL} | f g3 g3 g3 g3`,
      cymbal: `r:4 | ${TACET} | mp ${times(4, OFF_BEATS)} | f c8:4 | mf ${times(3, OFF_BEATS)} | f c8:3 c8`,
    },
  ],
};
