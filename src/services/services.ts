import type { ReadonlySignal } from '@preact/signals';
import type { Settings, Save } from '../core/stored.ts';
import type { ArtSources } from './art-sources.ts';
import type { Audio } from './audio/audio.ts';
import type { Career } from './career.ts';
import type { Game } from './game.ts';
import type { Input } from './input/input.ts';
import type { TouchStick } from './input/touch-stick.ts';
import type { Notices } from './notices.ts';
import type { Observation } from './observation.ts';
import type { Outbox } from './outbox.ts';
import type { PageState } from './page-state.ts';
import type { Paintings } from './paintings.ts';
import type { Platform } from './platform.ts';
import type { QualityControl } from './quality-control.ts';
import type { Screens } from './screens.ts';
import type { StoredDocument } from './stored-document.ts';
import type { StoryBook } from './story-book.ts';
import type { Talk } from './talk.ts';
import type { VisitorRecord } from './visitor-record.ts';

/** The state that the 3D side and the interface share. Each part takes only what it names. */
export interface Services {
  readonly settings: StoredDocument<Settings>;
  readonly reducedMotion: ReadonlySignal<boolean>;
  readonly quality: QualityControl;
  readonly notices: Notices;
  readonly input: Input;
  readonly stick: TouchStick;
  readonly page: PageState;
  /** Whether this is the short demo that `?embed` asks for. */
  readonly demo: boolean;
  readonly sources: ArtSources;
  readonly outbox: Outbox;
  readonly record: VisitorRecord;
  readonly platform: Platform;
  readonly save: StoredDocument<Save>;
  readonly paintings: Paintings;
  readonly screens: Screens;
  readonly career: Career;
  readonly observation: Observation;
  readonly game: Game;
  readonly talk: Talk;
  readonly story: StoryBook;
  readonly audio: Audio;
}
