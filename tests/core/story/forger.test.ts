import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FloorPlan } from '../../../src/core/museum/floor-plan.ts';
import { contains, grown } from '../../../src/core/museum/floor.ts';
import { layOutMuseum } from '../../../src/core/museum/layout.ts';
import { roomsOnShow } from '../../../src/core/museum/museum.ts';
import { attentionOn, coverAmong } from '../../../src/core/story/attention.ts';
import { castingOf } from '../../../src/core/story/casting.ts';
import { Prowl } from '../../../src/core/story/prowl.ts';
import { forAll, pieceCounts, seeds } from '../../support/property.ts';

const FAR_AWAY = { x: 999, z: 999 };
const [WATCHED, UNWATCHED, COVERED] = [
  { head: 1, hands: 1 },
  { head: 0, hands: 0 },
  { head: 1, hands: 0 },
];

function prowlIn(seed: string, pieces = 7) {
  const plan = new FloorPlan(layOutMuseum(seed, pieces));
  const room = plan.room(castingOf(plan, 0).forger);
  return { plan, room, prowl: new Prowl(plan, room) };
}

describe('attention', () => {
  const watcher = { x: 0, z: 0, heading: 170 };
  const at = (degrees: number, range = 5) => {
    const angle = ((watcher.heading + degrees) * Math.PI) / 180;
    return attentionOn({ x: range * Math.sin(angle), z: range * Math.cos(angle) }, watcher, [])
      .head;
  };

  it('is whole ahead and at his elbow, nothing behind, and falls by degrees between', () => {
    expect([at(0), at(30), at(-30), at(90), at(180), at(180, 0.8)]).toEqual([1, 1, 1, 0, 0, 1]);
    for (let degrees = 0; degrees < 180; degrees++) {
      expect(at(degrees) - at(degrees + 1)).toBeGreaterThanOrEqual(0);
      expect(at(degrees) - at(degrees + 1)).toBeLessThan(0.04);
    }
  });

  it.each([
    ['partition', 0],
    ['column', 0],
    ['bench', 1],
  ] as const)('through a %s sees the head, and %d of the hands', (kind, hands) => {
    const cover = coverAmong([{ kind, x: 0, z: 2, back: 'north', walled: false }]);
    expect(attentionOn({ x: 0, z: 4 }, { ...watcher, heading: 0 }, cover)).toEqual({
      head: 1,
      hands,
    });
  });
});

describe('the casting', () => {
  it('has one forger in a gallery, and never two doubles in view', () => {
    forAll(
      [seeds, pieceCounts],
      (seed, pieces) => {
        const plan = new FloorPlan(layOutMuseum(seed, pieces));
        const { forger, decoys, doubles } = castingOf(plan, 1);
        expect(forger).toBeGreaterThan(0);
        expect(new Set([forger, ...decoys, ...doubles]).size).toBe(
          1 + decoys.length + doubles.length,
        );
        expect(castingOf(plan, 0)).toEqual({ forger, decoys, doubles: [] });
        expect(doubles.length > 0).toBe(pieces > 2);
        for (const { id } of plan.museum.rooms) {
          expect(
            doubles.filter((room) => roomsOnShow(plan.museum, id).has(room)).length,
          ).toBeLessThan(2);
        }
      },
      100,
    );
  });
});

describe('the forger', () => {
  it('keeps to one route however he is watched, clear of the props, and never paints the painting', () => {
    forAll(
      [seeds, fc.array(fc.boolean(), { minLength: 30, maxLength: 30 })],
      (seed, glances) => {
        const [{ plan, room, prowl }, ignored] = [prowlIn(seed), prowlIn(seed).prowl];
        let faults = 0;
        for (let step = 0; step < 600; step++) {
          prowl.step(0.1, FAR_AWAY, glances[Math.floor(step / 20)] ? WATCHED : UNWATCHED);
          ignored.step(0.1, FAR_AWAY, UNWATCHED);
          if (
            plan
              .obstacles(room.id, false)
              .some((box) => contains(grown(box, -1e-6), prowl.walker.place))
          )
            faults++;
          if (ignored.act === 'paint' && ignored.sight.isPainting) faults++;
        }
        expect(faults).toBe(0);
        expect(prowl.walker.place).toEqual(ignored.walker.place);
        expect(ignored.swaps).toBeGreaterThan(0);
      },
      60,
    );
  });

  it.each([
    ['unwatched', UNWATCHED, ['innocent', 'paint', 'swap', 'tiptoe']],
    ['behind cover', COVERED, ['innocent', 'paint', 'swap', 'tiptoe']],
    ['watched', WATCHED, ['innocent']],
  ])('when %s is seen to be %j', (_, attention, expected) => {
    const { prowl } = prowlIn('a');
    const acts = Array.from({ length: 1000 }, () => {
      prowl.step(0.1, FAR_AWAY, attention);
      return prowl.act;
    });
    expect([...new Set(acts.slice(30))].toSorted()).toEqual(expected);
  });

  it('turns innocent half a second too late', () => {
    const { prowl } = prowlIn('a');
    while (prowl.act !== 'paint') prowl.step(0.125, FAR_AWAY, UNWATCHED);
    const acts = Array.from({ length: 5 }, () => {
      prowl.step(0.125, FAR_AWAY, WATCHED);
      return prowl.act;
    });
    expect(acts).toEqual(['paint', 'paint', 'paint', 'flustered', 'flustered']);
  });

  it('is out of the room within four seconds of bolting', () => {
    forAll(
      [seeds, pieceCounts],
      (seed, pieces) => {
        const { room, prowl } = prowlIn(seed, pieces);
        prowl.bolt(prowl.walker.place);
        prowl.flee(4);
        expect(prowl.walker.walking).toBe(false);
        expect(prowl.walker.place.room).not.toBe(room.id);
      },
      100,
    );
  });
});
