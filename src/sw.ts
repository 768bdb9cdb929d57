import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import {
  addRoute,
  cleanupOutdatedCaches,
  precache,
  PrecacheFallbackPlugin,
  type PrecacheEntry,
} from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst, NetworkOnly } from 'workbox-strategies';

declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: { readonly scope: string };
  skipWaiting(): Promise<void>;
};

/** The largest museum of each mode, twice over, and the originals of their reviews. */
const MOST_PAINTINGS = 150;
const MOST_EXTRAS = 50;
const PATIENCE_SECONDS = 4;

const isAt = (url: URL, name: string): boolean =>
  url.origin + url.pathname === self.registration.scope + name;

const keptUpTo = (cacheName: string, maxEntries: number): CacheFirst =>
  new CacheFirst({
    cacheName: `masterpiece-${cacheName}`,
    plugins: [
      new ExpirationPlugin({ maxEntries, purgeOnQuotaError: true }),
      {
        // A hotel's login page answers for any address.
        cacheWillUpdate: ({ response }) =>
          Promise.resolve(
            response.status === 200 && !response.headers.get('Content-Type')?.includes('html')
              ? response
              : null,
          ),
      },
    ],
  });

// oxlint-disable-next-line no-underscore-dangle -- Workbox writes the build's files here.
precache(self.__WB_MANIFEST);
cleanupOutdatedCaches();

// The page comes from the network whenever it can, so a new release is played at the next load.
registerRoute(
  ({ request, url }) => request.mode === 'navigate' && (isAt(url, '') || isAt(url, 'index.html')),
  new NetworkOnly({
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [new PrecacheFallbackPlugin({ fallbackURL: 'index.html' })],
  }),
);
addRoute();
registerRoute(
  ({ url }) => isAt(url, 'packs.json'),
  new NetworkFirst({ cacheName: 'masterpiece-packs', networkTimeoutSeconds: PATIENCE_SECONDS }),
);
registerRoute(
  // The game asks for a reload when the bytes that it was given would not decode.
  ({ request, url }) =>
    /\/images\/[0-9a-f]{32}\.jpg$/.test(url.pathname) && request.cache !== 'reload',
  keptUpTo('paintings', MOST_PAINTINGS),
);
// Music, the story and the fonts of other scripts may never be needed.
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  keptUpTo('extras', MOST_EXTRAS),
);

void self.skipWaiting();
clientsClaim();
