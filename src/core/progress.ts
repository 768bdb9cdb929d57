import { withMet, withReviewed } from './album.ts';
import { levelAfter } from './levels.ts';
import type { Run } from './run.ts';
import type { Save } from './stored.ts';
import { withCleared } from './story/days.ts';
import { starsOf, streakOf } from './verdicts.ts';

/** What a run that has ended changes in the save. A win at the top of the ramp goes back to its start. */
export function afterRun(save: Save, run: Run, won: boolean): Save {
  const next = { ...afterGivingUp(save, run), album: withReviewed(save.album, run) };
  if (run.slot === 'exhibition' && won) {
    return {
      ...next,
      level: levelAfter(save.ramp, run.level),
      story: withCleared(save.story, run.level),
    };
  }
  if (run.slot !== 'daily' || !run.date) return next;
  const attempt = { stars: won ? starsOf(run) : 0, seconds: run.seconds };
  return { ...next, dailies: { [run.date]: attempt, ...save.dailies } };
}

export function afterGivingUp(save: Save, run: Run): Save {
  return {
    ...save,
    runs: { ...save.runs, [run.slot]: undefined },
    album: withMet(save.album, run),
    bestStreak: bestStreakWith(save, run),
  };
}

export const bestStreakWith = ({ bestStreak }: Save, run: Run | undefined): number =>
  Math.max(bestStreak, run?.slot === 'buyer' ? streakOf(run) : 0);
