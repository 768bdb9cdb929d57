import { smooth } from '../../../src/core/maths.ts';
import type { Random } from '../../../src/core/random.ts';
import { clink, thud } from '../dsp/impacts.ts';
import { inRoom } from '../dsp/reverb.ts';
import {
  cutTo,
  faded,
  layered,
  shaped,
  swell,
  TAU,
  tone,
  type Layer,
  type Wave,
} from '../dsp/wave.ts';
import {
  bassoon,
  brush,
  celesta,
  pizzicato,
  trumpet,
  type Instrument,
} from '../music/instruments.ts';
import { hertzOf, parseLine } from '../music/notation.ts';

// All in B flat, like the music that they sound over.

/** One bar of notation, at `beatSeconds` a beat. */
function played(
  instrument: Instrument,
  line: string,
  [beats, beatSeconds]: readonly [number, number],
  random: Random,
): Wave {
  return layered(
    parseLine(line, [beats]).flatMap(({ beat, beats: held, pitches, force }) =>
      pitches.map((hertz): Layer => {
        const wave = instrument({ hertz, seconds: 0.8 * held * beatSeconds, force, random });
        return [wave, beat * beatSeconds, force];
      }),
    ),
  );
}

export function buy(random: Random): Wave {
  const ding = played(celesta, 'mp bb5 d6 mf f6 f bb5+bb6', [4, 0.055], random);
  return cutTo(inRoom(ding, 1, 0.2, random), 1.1);
}

/** A muted trombone sinks by semitones and gives up. */
export function wrongBuy(random: Random): Wave {
  const wah = (pitch: string, seconds: number, sag: number): Wave => {
    const hertz = hertzOf(pitch);
    const bend = (time: number): number =>
      sag * smooth(time / seconds) * (0.35 * Math.sin(TAU * 6.5 * time) - smooth(time / seconds));
    const horn = tone(
      seconds,
      [0.7, 1, 1, 0.9, 0.8, 0.6, 0.45, 0.3, 0.2, 0.12, 0.08],
      (time) => hertz * (1 + bend(time)),
      (time) => 0.45 + 0.5 * swell(time, seconds),
    );
    return faded(horn, 0.025, seconds / 4);
  };
  const sting = layered([
    [wah('bb3', 0.24, 0), 0, 0.9],
    [wah('a3', 0.24, 0), 0.25, 0.85],
    [wah('ab3', 0.7, 0.06), 0.5, 1],
  ]);
  return inRoom(sting, 0.6, 0.15, random);
}

/** The Promenade in a hurry, brought at last to its home chord. */
export function fanfare(random: Random): Wave {
  const bar = [12, 0.19] as const;
  const band = layered([
    [played(trumpet, 'mf g4 f4 bb4 c5:.5 f5:.5 f d5 c5:.5 f5:.5 bb5:6', bar, random), 0, 1],
    [
      played(trumpet, 'mp bb3+eb4 bb3+d4 d4+g4 f4+a4 f4+bb4 eb4+a4 mf d4+f4+d5:6', bar, random),
      0,
      1,
    ],
    [played(pizzicato, 'f eb2 d2 g2 f2 bb2 f2 bb2:6', bar, random), 0, 0.8],
    [played(celesta, 'r:6 bb5:.5 d6:.5 f6:.5 bb6:4.5', bar, random), 0, 0.45],
    [played(brush, 'r:4 p d8:.5 d8:.5 mp d8:.5 d8:.5 f d8 r:5', bar, random), 0, 0.3],
  ]);
  return cutTo(inRoom(band, 1.2, 0.25, random), 2.8);
}

export function tannoy(random: Random): Wave {
  const chime = played(celesta, 'p f5 d5', [2, 0.26], random);
  return cutTo(inRoom(chime, 1.2, 0.3, random), 0.85);
}

/** "A-ha!": a gasp, then a diminished chord with a finger pointed. */
export function caught(random: Random): Wave {
  const bar = [6, 0.15] as const;
  const sting = layered([
    [played(trumpet, 'mf bb3+d4+f4 f db4+g4+bb4+e5:5', bar, random), 0, 1],
    [played(bassoon, 'mf f3 f e3:5', bar, random), 0, 0.4],
    [played(pizzicato, 'mf f2 f bb2:5', bar, random), 0, 0.5],
    [thud(hertzOf('bb1'), 0.6), bar[1], 0.5],
  ]);
  return cutTo(inRoom(sting, 1.1, 0.25, random), 1.2);
}

/** The filament stutters, catches, and glitters. */
export function letter(random: Random): Wave {
  const lighting = layered([
    [clink(hertzOf('f7'), 0.04), 0, 0.4],
    [clink(hertzOf('f7'), 0.04), 0.05, 0.3],
    [played(celesta, 'f bb5+f6', [1, 0.1], random), 0.11, 1],
    [played(celesta, 'mf bb6 d7 mp f7 d7 p g7 f7 pp bb7', [7, 0.05], random), 0.2, 0.45],
  ]);
  return cutTo(inRoom(lighting, 1, 0.25, random), 1.2);
}

/** One syllable of a small, round voice. */
export function blip(): Wave {
  const seconds = 0.075;
  const voice = tone(
    seconds,
    [1, 0.7, 0.45, 0.15, 0.1, 0.05],
    (time) => hertzOf('d4') * (0.94 + 1.6 * time),
    (time) => 0.55 + 0.45 * swell(time, seconds),
  );
  return shaped(voice, (time) => smooth(time / 0.008) * smooth((seconds - time) / 0.04));
}
