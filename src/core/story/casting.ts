import { at } from '../lists.ts';
import type { FloorPlan } from '../museum/floor-plan.ts';
import { neighboursOf, VESTIBULE, type Room } from '../museum/museum.ts';
import { createRandom } from '../random.ts';
import { givesCover } from './attention.ts';

const GALLERIES_A_DECOY = 6;
/** Galleries with something to hide behind are this much likelier to be his. */
const LIKING_FOR_COVER = 6;
const DOUBLES_FROM = 0.4;
/** No two rooms in view share a remainder of this, so at most one double is ever drawn. */
const SPACING = 5;

/** Who is where today, by room id. Like the layout, it knows nothing of what hangs there. */
export interface Casting {
  readonly forger: number;
  /** Innocents whose coffee leaks, so that not every trail is his. */
  readonly decoys: readonly number[];
  /** Where the visitor turns up twice. */
  readonly doubles: readonly number[];
}

export function castingOf(plan: FloorPlan, unmasking: number): Casting {
  const { rooms, seed } = plan.museum;
  const random = createRandom(seed, 'casting');
  const galleries = rooms.filter(({ id }) => id !== VESTIBULE);
  // Out of sight of the vestibule, where a run starts before the story has been fetched.
  const inner = galleries.filter((room) => !neighboursOf(room).includes(VESTIBULE));
  const forger = random.weighted(inner.length > 0 ? inner : galleries, ({ id }) =>
    plan.props(id).some(givesCover) ? LIKING_FOR_COVER : 1,
  );
  const others = random.shuffled(inner.filter((room) => room !== forger));
  const beat = ({ cell }: Room): number => (((cell.x + 2 * cell.z) % SPACING) + SPACING) % SPACING;
  const spaced = others.filter((room) => beat(room) === beat(at(others, 0)));
  const ids = (chosen: readonly Room[]): number[] => chosen.map(({ id }) => id);
  return {
    forger: forger.id,
    decoys: ids(
      others
        .filter((room) => !spaced.includes(room))
        .slice(0, Math.floor(galleries.length / GALLERIES_A_DECOY)),
    ),
    doubles:
      unmasking < DOUBLES_FROM ? [] : ids(spaced.slice(0, Math.ceil(spaced.length * unmasking))),
  };
}
