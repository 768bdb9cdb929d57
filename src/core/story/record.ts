import * as z from 'zod/mini';

export const METERS = ['eye', 'charm', 'nerve'] as const;
export type Meter = (typeof METERS)[number];
export const FULL_METER = 1000;
export const LAST_DAY = 100;

export const ENDINGS = ['turn-in', 'hire', 'brush'] as const;
export type Ending = (typeof ENDINGS)[number];

export const HATS = ['fedora', 'beret', 'top-hat', 'deerstalker', 'crown'] as const;
export type Hat = (typeof HATS)[number];

const countSchema = z.int().check(z.gte(0));
const namesSchema = z.array(z.string());
const initialsSchema = z.string().check(z.regex(/^[A-Z]{3}$/));

const certificateSchema = z.object({ initials: initialsSchema, ending: z.enum(ENDINGS) });
export type Certificate = z.infer<typeof certificateSchema>;

/** The story so far, as the save keeps it. */
export const storySchema = z.object({
  /** Nought until the first museum opens. */
  day: countSchema.check(z.lte(LAST_DAY)),
  meters: z.record(z.enum(METERS), countSchema.check(z.lte(FULL_METER))),
  /** Successes in a row. */
  combos: z.record(z.enum(METERS), countSchema),
  /** What has been marked since the morning. */
  today: namesSchema,
  /** What has been marked for good. */
  flags: namesSchema,
  /** The levels that have been cleared, and those on which the forger has been caught. */
  cleared: namesSchema,
  caught: namesSchema,
  ending: z.nullable(z.enum(ENDINGS)),
  certificates: z.array(certificateSchema),
  hat: z.enum(HATS),
  watches: countSchema,
});
export type Story = z.infer<typeof storySchema>;

export const NEW_STORY: Story = {
  day: 0,
  meters: { eye: 0, charm: 0, nerve: 0 },
  combos: { eye: 0, charm: 0, nerve: 0 },
  today: [],
  flags: [],
  cleared: [],
  caught: [],
  ending: null,
  certificates: [],
  hat: 'fedora',
  watches: 0,
};

export const including = <T>(list: readonly T[], entry: T): T[] => [...new Set([...list, entry])];

export const marked = (story: Story, mark: string): Story => ({
  ...story,
  today: including(story.today, mark),
});
