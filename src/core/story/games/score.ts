import { afterSlip, afterSuccess } from '../meters.ts';
import { marked, type Story } from '../record.ts';
import type { GameName } from './tempo.ts';

const POINTS_A_WIN = 40;

export const winMark = (game: GameName): string => `won-${game}`;

/** A game may be tried until it is won. After that it is played for fun, until tomorrow. */
export function afterGame(story: Story, game: GameName, won: boolean): Story {
  if (story.today.includes(winMark(game))) return story;
  return won
    ? marked(afterSuccess(story, 'nerve', POINTS_A_WIN), winMark(game))
    : afterSlip(story, 'nerve');
}
