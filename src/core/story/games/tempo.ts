export const GAMES = ['auction', 'restorer', 'dance'] as const;
export type GameName = (typeof GAMES)[number];

/** Each game lasts as long as its music, which is rendered from these same figures. */
export const TEMPO: Readonly<Record<GameName, { beats: number; beatSeconds: number }>> = {
  auction: { beats: 60, beatSeconds: 0.4 },
  restorer: { beats: 44, beatSeconds: 0.6 },
  dance: { beats: 56, beatSeconds: 0.5 },
};

export const secondsOf = (game: GameName): number => TEMPO[game].beats * TEMPO[game].beatSeconds;
