import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { EveningGame, Result } from '../../../core/story/games/game.ts';
import { afterGame } from '../../../core/story/games/score.ts';
import type { GameName } from '../../../core/story/games/tempo.ts';
import type { Track } from '../../../services/audio/track.ts';
import { onInterruption } from '../../../services/input/interruptions.ts';
import { Round } from '../../../services/story/round.ts';
import { tell } from '../../../services/story/words.ts';
import { useActions, useServices } from '../../hooks.ts';
import { Stud, Ticket } from '../../widgets/buttons.tsx';
import { Switch } from '../../widgets/fields.tsx';
import { Meters, Tiding } from '../meters.tsx';
import { Card, useAfterHours, Venue } from '../venue.tsx';

/** After this long, a game may start without its music. */
const PATIENCE_MS = 4000;

interface GameProps<Game extends EveningGame> {
  readonly name: GameName;
  readonly create: (day: number, assisted: boolean) => Game;
  readonly board: (round: Round<Game>) => JSX.Element;
  /** For the result card. */
  readonly memento?: (game: Game) => JSX.Element;
}

/** What the three games share: the rules, the pause and the result card. */
export function Playhouse<Game extends EveningGame>({
  name,
  create,
  board,
  memento,
}: GameProps<Game>): JSX.Element {
  const { story, settings, screens, audio } = useServices();
  const evening = useAfterHours();
  const track = useTrack(name);
  const [round, setRound] = useState<Round<Game> | null>(null);
  useLayoutEffect(() => {
    evening.round.value = round;
    const stopWatching = round?.result.subscribe((result) => {
      if (!result) return;
      evening.tidings.write((record) => afterGame(record, name, result.won));
      audio.play(result.won ? 'fanfare' : 'wrong-buy');
    });
    return () => {
      stopWatching?.();
      round?.pause();
      evening.round.value = null;
    };
  }, [round]);

  const start = (): void => {
    const music = track !== 'loading' && track?.playable ? track : null;
    music?.rewind();
    evening.tidings.clear();
    setRound(
      new Round(name, create(story.record.peek().day, settings.current.peek().assist), music),
    );
  };
  const leave = (): void => void screens.move('back');
  const card = (title: string, main: JSX.Element, children: ComponentChildren): JSX.Element => (
    <Card
      key={`${title}${track === 'loading'}`}
      title={title}
      onBack={leave}
      ways={
        <>
          {main}
          <Ticket onClick={leave}>{tell('game.leave')}</Ticket>
        </>
      }
    >
      {children}
    </Card>
  );
  const assist = (
    <Switch
      label={tell('game.assist')}
      note={tell(`${name}.assist`)}
      value={settings.current.value.assist}
      onChange={(on) => settings.update({ assist: on })}
    />
  );
  const begin = (label: string): JSX.Element => (
    <Ticket primary disabled={track === 'loading'} onClick={start}>
      {track === 'loading' ? tell('game.tuning') : label}
    </Ticket>
  );

  const result = round?.result.value;
  let shown: JSX.Element;
  if (!round) {
    shown = card(
      tell(`${name}.title`),
      begin(tell('game.start')),
      <>
        <p>{tell(`${name}.rules`)}</p>
        {assist}
      </>,
    );
  } else if (result) {
    shown = card(
      tell(`${name}.${result.won ? 'won' : 'lost'}`),
      begin(tell('game.again')),
      <>
        {memento?.(round.game)}
        <Verdict name={name} result={result} />
        {assist}
      </>,
    );
  } else if (round.paused.value) {
    shown = card(
      tell('game.paused'),
      <Ticket primary onClick={() => round.resume()}>
        {tell('game.resume')}
      </Ticket>,
      <p>{tell(`${name}.rules`)}</p>,
    );
  } else {
    shown = <InPlay round={round}>{board(round)}</InPlay>;
  }
  return <Venue playing={Boolean(round && !result && !round.paused.value)}>{shown}</Venue>;
}

function useTrack(name: GameName): Track | null | 'loading' {
  const { audio } = useServices();
  const [track, setTrack] = useState<Track | null | 'loading'>('loading');
  useEffect(() => {
    const loading = audio.loadTrack(name);
    const patience = setTimeout(
      () => setTrack((now) => (now === 'loading' ? null : now)),
      PATIENCE_MS,
    );
    void loading.then(setTrack);
    return () => {
      clearTimeout(patience);
      void loading.then((loaded) => loaded?.unload());
    };
  }, [audio, name]);
  return track;
}

function InPlay({ round, children }: { round: Round; children: ComponentChildren }): JSX.Element {
  const pause = (): void => round.pause();
  useActions({ back: pause, pause });
  useEffect(() => {
    const listening = new AbortController();
    onInterruption(pause, listening.signal);
    return () => listening.abort();
  }, [round]);
  return (
    <section class={`sheet board ${round.name}`} data-silent>
      <h1 class="plate">{tell(`${round.name}.title`)}</h1>
      <Stud label={tell('game.pause')} face="pause" onClick={pause} />
      {children}
    </section>
  );
}

function Verdict({ name, result }: { name: GameName; result: Result }): JSX.Element {
  const { won, scored, outOf, strays } = result;
  return (
    <div class="outcome">
      <p class="tally" role="status">
        {tell(`${name}.score`, { scored, outOf })}{' '}
        {strays > 0 && <small>{tell('game.strays', { count: strays })}</small>}
      </p>
      <p>{tell(`${name}.${won ? 'wonText' : 'lostText'}`)}</p>
      <Tiding tidings={useAfterHours().tidings} />
      <Meters />
    </div>
  );
}
