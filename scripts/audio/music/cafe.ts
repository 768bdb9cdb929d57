import { accordion, brush, celesta, clarinet, feltPiano, pizzicato } from './instruments.ts';
import { times } from './notation.ts';
import type { Score } from './perform.ts';

const SHUFFLE = times(2, "mp a7 d8' a7 d8:.5 pp d8:.5 | mp a7 d8' a7 d8'");

/** A slow swing for an accordion, with the chairs already on the tables. */
export const CAFE: Score<'accordion' | 'clarinet' | 'celesta' | 'piano' | 'bass' | 'brushes'> = {
  title: 'cafe',
  players: {
    accordion: { instrument: accordion, decibels: -10, pan: -0.2 },
    clarinet: { instrument: clarinet, decibels: -8, pan: 0.25 },
    celesta: { instrument: celesta, decibels: -6, pan: 0.4 },
    piano: { instrument: feltPiano, decibels: -7, pan: 0.3 },
    bass: { instrument: pizzicato, decibels: -1, pan: 0 },
    brushes: { instrument: brush, decibels: -6, pan: -0.35 },
  },
  bars: [4, 4, 4, 4],
  swing: 0.65,
  roll: 0.014,
  room: { ring: 1, wet: 0.24 },
  phrases: [
    // The Promenade's first steps, with its feet up.
    {
      accordion: `mp r:.5 g4:.5 f4:.5 bb4:.5 mf d5:2 | mp c5:.5 d5:.5 c5:.5 a4:1.5 f#4
        | r:.5 g4:.5 bb4:.5 d5:.5 mf f5:1.5 d5:.5 | mp c5:1.5 bb4:.5 ab4 r`,
      piano: `mp g3+bb3+d4:1.5 g3+bb3+d4:.5 r:2 | f#3+c4+d4:1.5 f#3+c4+d4:.5 r:2
        | f3+bb3+d4:1.5 f3+bb3+d4:.5 r:2 | ab3+c4+eb4:2 ab3+c4+d4:2`,
      bass: 'mf bb2:2 f2:2 | d2:2 a2 f#2 | g2:2 d2:2 | f2:2 bb2 d2',
      brushes: SHUFFLE,
    },
    // A yawn in E flat minor.
    {
      accordion: `mp r:.5 g4:.5 bb4:.5 d5:.5 mf g5:2 | gb5:1.5 mp eb5:.5 c5 bb4
        | a4:.5 c5:.5 f5 d5:1.5 b4:.5 | d5:.5 c5:.5 g4 p a4 r`,
      piano: `mp g3+bb3+d4:1.5 g3+bb3+d4:.5 r:2 | gb3+bb3+c4:3 r
        | f3+a3+c4:2 f3+b3+e4:2 | e3+bb3+d4:2 eb3+a3+d4:2`,
      bass: 'mf eb2:2 bb2:2 | eb3:2 eb2:2 | d2:2 g2:2 | c3:2 f2 a2',
      celesta: 'r:4 | r:4 | r:4 | r:3 p f5:.5 a5:.5',
      brushes: SHUFFLE,
    },
    // The clarinet has one more, and the bass gets up to walk.
    {
      clarinet: `mp r:.5 eb4:.5 g4:.5 bb4:.5 mf d5 c5 | mp r:.5 f4:.5 a4:.5 c5:.5 mf e5 d5
        | eb5:.5 d5:.5 mp c5:.5 g4:1.5 bb4:.5 c5:.5 | d5:.5 db5:.5 c5 p a4 r`,
      accordion: 'pp g4:2 a4:2 | a4:2 b4:2 | eb4:4 | e4:2 eb4:2',
      piano: `mp g3+bb3+eb4:1.5 a3+eb4:.5 r:2 | a3+c4+f4:1.5 b3+f4:.5 r:2
        | g3+bb3+d4:1.5 g3+bb3+d4:.5 r:2 | g3+bb3+d4:2 a3+c4:2`,
      bass: 'mp c3 g2 f2 eb2 | d2 a2 g2 b2 | c3 bb2 g2 eb2 | c2 e2 f2 a2',
      brushes: SHUFFLE,
    },
    // They leave together, and nobody finds the door.
    {
      accordion: `mp r:.5 g4:.5 f4:.5 bb4:.5 mf d5 f5 | g5:1.5 eb5:.5 gb5 eb5
        | mp d5:1.5 bb4:.5 b4:.5 d5:.5 f5 | eb5:.5 c5:.5 g4 p a4 r`,
      clarinet: 'r:2 p f4 ab4 | bb4:2 c5:2 | f4:3 g4 | pp eb4:3 r',
      piano: `mp g3+bb3+d4:2 ab3+c4+d4:2 | g3+bb3+d4:2 gb3+bb3+c4:2
        | f3+bb3+d4:2 f3+b3+d4:2 | p eb3+g3+bb3:2 eb3+a3+d4:2`,
      bass: 'mf bb2:2 d2:2 | eb2:2 gb2:2 | f2:2 g2:2 | c3:2 f2 a2',
      celesta: 'r:4 | r:4 | r:4 | r:3 p d6:.5 c6:.5',
      brushes: SHUFFLE,
    },
  ],
};
