import { expect, it } from 'vitest';
import { EFFECTS, STORY_EFFECTS } from '../../src/services/audio/sounds.ts';
import { useBrowser } from './support/browser.ts';
import { LITTLE_RUN } from './support/player.ts';

const newPlayer = useBrowser({ needs: ['sound'] });

it('plays every sound from the sound test, on two buses whose volumes are kept', async () => {
  const player = await newPlayer();
  await player.open('screen=sound-test');
  await player.press('gallery');
  await player.until(({ audio }) => audio.tune === 'gallery' && audio.playing);
  await player.atRest();
  for (const effect of [...EFFECTS, ...STORY_EFFECTS]) {
    await player.press(effect);
    await player.until(({ audio }) => audio.played.at(-1) === effect);
  }

  await player.page.focus('input[type=range]');
  await player.page.keyboard.press('Home');
  expect((await player.until(({ audio }) => audio.musicVolume === 0)).audio.effectsVolume).toBe(
    0.8,
  );
  expect((await player.open('screen=sound-test')).audio).toMatchObject({
    musicVolume: 0,
    effectsVolume: 0.8,
  });
});

it('fetches no sound before a gesture, and then sounds the steps, the stamp and the rope', async () => {
  const player = await newPlayer();
  const sounds: string[] = [];
  player.page.on(
    'request',
    (request) => request.url().endsWith('.mp3') && sounds.push(request.url()),
  );
  await player.open(`${LITTLE_RUN}&called=4`);
  await player.atRest();
  expect(sounds).toEqual([]);

  await player.page.keyboard.press('Shift');
  await player.until(({ audio }) => audio.playing);
  await player.judge(player.originals[0]!, 'fake');
  const { audio } = await player.until((now) => now.audio.played.includes('rope-on'));
  expect(audio.played).toEqual(expect.arrayContaining(['stamp', expect.stringMatching(/^step-/)]));
});

it.each(['missing', 'forbidden'])('plays on when sound is %s', async (fault) => {
  const player = await newPlayer();
  await player.intercept(
    (request, path) =>
      fault === 'missing' && path.endsWith('.mp3') && request.respond({ status: 404 }),
  );
  if (fault === 'forbidden') {
    await player.page.evaluateOnNewDocument(
      'window.AudioContext = class { constructor() { throw new Error("forbidden"); } }',
    );
  }
  await player.open(LITTLE_RUN);
  await player.judge(0, 'fake');
  expect((await player.snapshot()).audio).toMatchObject({ playing: false, played: [] });
});
