import type { JSX } from 'preact';
import { at } from '../../../core/lists.ts';
import type { Rhythm } from '../../../core/story/games/rhythm.ts';
import type { Round } from '../../../services/story/round.ts';
import { tell } from '../../../services/story/words.ts';

const WORD_SECONDS = 0.45;
const STREAK_WORTH_TELLING = 4;

/** A word on the latest note, and how near he is to winning. */
export function RhythmScore({ round }: { round: Round<Rhythm> }): JSX.Element {
  const { notes, marks, streak, progress } = round.now.value.game;
  const [seconds, press] = [round.seconds.value, round.lastPress.value];
  const missed = notes.some(
    (note) => marks.get(note) === 'missed' && seconds - note.seconds < WORD_SECONDS + 0.15,
  );
  const fresh =
    press && press.reply !== 'idle' && seconds - press.seconds < WORD_SECONDS && press.reply;
  const word =
    fresh || (missed && 'missed') || (seconds < at(notes, 0).seconds - WORD_SECONDS && 'ready');
  const percent = Math.round(100 * Math.min(1, progress));
  return (
    <div class="rhythm-score">
      <b class={word || undefined}>{word && tell(`game.${word}`)}</b>
      <span>{streak >= STREAK_WORTH_TELLING && tell('game.streak', { count: streak })}</span>
      <div
        role="progressbar"
        aria-label={tell('game.progress')}
        aria-valuenow={percent}
        style={{ '--share': `${percent}%` }}
      />
    </div>
  );
}
