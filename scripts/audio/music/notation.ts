export interface Note {
  /** Beats from the start of the line. */
  beat: number;
  beats: number;
  /** More than one for a chord. */
  pitches: number[];
  /** 0..1, from the dynamic mark in force. */
  force: number;
  staccato: boolean;
}

const DYNAMICS: Record<string, number> = { pp: 0.4, p: 0.55, mp: 0.7, mf: 0.85, f: 1 };
const SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const PITCH = /^([a-g])([b#]?)(\d)$/;
const NOTE = /^([^:']+)(?::(\d*\.?\d+))?(')?$/;

/** The frequency of a pitch such as `bb4` or `f#3`, in equal temperament. */
export function hertzOf(pitch: string): number {
  const [, letter = '', accidental, octave] = PITCH.exec(pitch) ?? [];
  const semitone = SEMITONES[letter];
  if (semitone === undefined) throw new Error(`"${pitch}" is not a pitch`);
  const shift = Number(accidental === '#') - Number(accidental === 'b');
  return 440 * 2 ** (Number(octave) - 4 + (semitone + shift - 9) / 12);
}

export const times = (count: number, bars: string): string =>
  Array.from({ length: count }, () => bars).join(' | ');

/**
 * Reads a line such as `mp g4 f4:2 c5:.5' r:.5 | bb3+d4:4`: dynamics, pitches, chords and rests,
 * one beat long unless a length follows, staccato with an apostrophe. Every bar must be as long as
 * `bars` says.
 */
export function parseLine(line: string, bars: readonly number[]): Note[] {
  const written = line.split('|');
  if (written.length !== bars.length) throw new Error(`"${line}" needs ${bars.length} bars`);
  const notes: Note[] = [];
  let beat = 0;
  let force = 0.7;
  for (const [index, bar] of written.entries()) {
    const barLine = beat;
    for (const word of bar.trim().split(/\s+/)) {
      const dynamic = DYNAMICS[word];
      if (dynamic !== undefined) {
        force = dynamic;
        continue;
      }
      const [, chord, length = '1', mark] = NOTE.exec(word) ?? [];
      if (chord === undefined) throw new Error(`"${word}" is not a note`);
      const beats = Number(length);
      if (chord !== 'r') {
        const pitches = chord.split('+').map(hertzOf);
        notes.push({ beat, beats, pitches, force, staccato: mark !== undefined });
      }
      beat += beats;
    }
    if (beat - barLine !== bars[index]) {
      throw new Error(`"${bar.trim()}" has ${beat - barLine} beats, not ${bars[index]}`);
    }
  }
  return notes;
}
