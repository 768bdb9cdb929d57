import type { PersonReport, Snapshot } from '../../src/services/debug/snapshot.ts';
import type { GamePage } from './game-page.ts';

const MOST_TRIES = 40;
const HEIGHTS = [1.1, 0.5, 1.5];

export const visitorsHere = ({ visitors, room }: Snapshot): PersonReport[] =>
  visitors.filter(({ place }) => place.room === room);

/** Clicks or taps the first visitor of this room, who may be on the move, until they are talking. */
export async function accost(game: GamePage): Promise<void> {
  for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
    const [visitor] = visitorsHere(await game.until((now) => visitorsHere(now).length > 0));
    if (visitor)
      await game.pointAt(visitor.place.x, HEIGHTS[attempt % HEIGHTS.length] ?? 1, visitor.place.z);
    if ((await game.until(({ walking }) => !walking)).screen === 'conversation') return;
  }
  throw new Error(`Never got a word with a visitor: ${JSON.stringify(await game.snapshot())}`);
}
