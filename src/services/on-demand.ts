import { signal, type ReadonlySignal } from '@preact/signals';

export type Fetched<T> = T | 'fetching' | 'failed';

/** Code that is fetched when it is first asked for. A browser remembers a module that failed until the page is reloaded. */
export class OnDemand<T extends object> {
  readonly state = signal<Fetched<T>>('fetching');
  private readonly load: () => Promise<T>;
  private asked = false;

  constructor(load: () => Promise<T>) {
    this.load = load;
  }

  get(): ReadonlySignal<Fetched<T>> {
    if (!this.asked)
      this.load().then(
        (code) => (this.state.value = code),
        (error: unknown) => {
          console.warn('A part of the game could not be loaded.', error);
          this.state.value = 'failed';
        },
      );
    this.asked = true;
    return this.state;
  }
}
