import type { JSX } from 'preact';
import { Cell } from './cell.tsx';
import { Chase } from './chase.tsx';
import { GiftShop } from './gift-shop.tsx';

const SCENES = { 'turn-in': Cell, hire: GiftShop, brush: Chase };

export function EndingPicture({ ending }: { ending: keyof typeof SCENES }): JSX.Element {
  const Scene = SCENES[ending];
  return (
    <svg class="ending" viewBox="0 0 240 150" aria-hidden="true">
      <Scene />
    </svg>
  );
}
