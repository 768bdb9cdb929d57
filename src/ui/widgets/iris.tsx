import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Screen } from '../../core/screens.ts';
import { useServices } from '../hooks.ts';

/** The screens that are a place of their own. The others are laid over one of these. */
const PLACES: Partial<Record<Screen, string>> = {
  loading: 'shut',
  menu: 'menu',
  run: 'museum',
  lose: 'review',
  cafe: 'cafe',
  hats: 'hats',
  auction: 'auction',
  restorer: 'restorer',
  dance: 'dance',
  finale: 'finale',
  certificate: 'certificate',
};

/** Opens on each new place, as in a silent film. */
export function Iris(): JSX.Element | null {
  const place = useRef('shut');
  place.current = PLACES[useServices().screens.current.value] ?? place.current;
  return place.current === 'shut' ? null : <div key={place.current} class="iris" />;
}
