import { GAMES } from '../src/core/story/games/tempo.ts';
import type { GamePage } from './browser/game-page.ts';
import { accost, visitorsHere } from './browser/visitors.ts';
import { pressing, run, type Shot } from './shot.ts';

const ACCUSE = ['A word about the forger.', 'You are the forger! (One try a day.)'];
const TO_EPILOGUE = ['End the conversation', 'Take up the brush'];
const TO_CERTIFICATE = [...TO_EPILOGUE, 'Your certificate', 'Sign'];

const saying =
  (...answers: string[]) =>
  async (game: GamePage): Promise<void> => {
    await pressing(...answers)(game);
    await game.page.waitForFunction(() => !document.querySelector('.speech span')?.textContent);
  };

const accosting =
  (...answers: string[]) =>
  async (game: GamePage): Promise<void> => {
    await accost(game);
    await saying(...answers)(game);
  };

const playing =
  (until: (round: { seconds: number; result: unknown }) => unknown) =>
  async (game: GamePage): Promise<void> => {
    await game.press('Start');
    await game.until(({ round }) => round && until(round));
  };

export const STORY_SHOTS: Readonly<Record<string, Shot>> = {
  'menu-lit': { query: 'screen=menu&letters=7' },
  'case-file': { query: 'screen=case-file&letters=7&meters=420&day=6' },
  forger: {
    query: `${run('medium')}&at=forger`,
    act: (game) => game.until((now) => visitorsHere(now)[0]?.act === 'paint'),
  },
  unmasking: { query: `${run('expert')}&letters=10&item=4` },
  'small-talk': { query: `${run('easy')}&item=0`, act: accosting() },
  questioning: {
    query: `${run('easy')}&item=0&meters=500`,
    act: accosting('A word about the forger.'),
  },
  caught: { query: `${run('easy')}&at=forger`, act: accosting(...ACCUSE) },
  retirement: { query: `${run('easy')}&day=100`, act: (game) => game.onScreen('retirement') },
  cafe: { query: 'screen=cafe' },
  coffee: { query: 'screen=cafe', act: saying('Coffee with the guide') },
  backstage: { query: 'screen=cafe&letters=10', act: saying('Coffee with the guide') },
  hats: { query: 'screen=hats&meters=320', act: pressing('Deerstalker') },
  ...Object.fromEntries(
    GAMES.flatMap((name) => [
      [`${name}-rules`, { query: `screen=${name}` }],
      [name, { query: `screen=${name}`, act: playing(({ seconds }) => seconds > 2.6) }],
    ]),
  ),
  'result-card': { query: 'screen=restorer', act: playing(({ result }) => result) },
  finale: { query: 'screen=finale', act: saying() },
  'last-choice': { query: 'screen=finale&meters=250', act: pressing('End the conversation') },
  epilogue: { query: 'screen=finale&meters=600', act: pressing(...TO_EPILOGUE) },
  initials: { query: 'screen=finale&meters=600', act: pressing(...TO_CERTIFICATE.slice(0, -1)) },
  certificate: { query: 'screen=finale&meters=600', act: pressing(...TO_CERTIFICATE) },
  roll: { query: 'screen=finale&meters=600', act: pressing(...TO_CERTIFICATE, 'Roll the credits') },
};
