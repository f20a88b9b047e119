/** The service worker. It answers with the files of one release, and of no other. */

import { clientsClaim, type WorkboxPlugin } from "workbox-core";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";
import { fetchVerified, isNamedByContent, keepUsed, prepareRelease } from "./keeping";
import { notStored, updating } from "./notices";
import { live, release, scope, store } from "./scope";
import { type CourseFile, HASH_PARAMETER, type Message, Mismatch, verified } from "./store";

const fileOf = (request: Request) => store.find(request.url) as CourseFile;

const storedByHash: WorkboxPlugin = {
  cacheKeyWillBeUsed: async ({ request }) => fileOf(request).key,
  cacheWillUpdate: ({ request, response }) => verified(fileOf(request), response).catch(() => null),
};

const checkedFirst: WorkboxPlugin = {
  // A name that holds a hash cannot be another release's, so such a file streams to the page.
  fetchDidSucceed: async ({ request, response }) => {
    const file = fileOf(request);
    if (isNamedByContent(file) && response.ok) return response;
    return verified(file, response).catch(() => fetchVerified(file));
  },
  handlerDidError: async ({ request, error }) => {
    const cause = (error as { details?: { error?: unknown } }).details?.error;
    if (cause instanceof Mismatch) return answerMismatch(request);
    // Offline, the browser's own cache may hold a file from before this worker began.
    return fetchVerified(fileOf(request)).catch(() => undefined);
  },
};

async function answerMismatch(request: Request): Promise<Response> {
  const { registration } = scope;
  if (!registration.installing) await registration.update().catch(() => {});
  const outdated = registration.installing ?? registration.waiting;
  if (outdated && request.mode === "navigate") return updating();
  // With no new release, it is the host that adds something to each page, such as a counter.
  const isPage = fileOf(request).url.endsWith("/");
  return isPage && !outdated ? fetch(request) : new Response(null, { status: 409 });
}

const { cacheName } = store;

registerRoute(
  ({ url }) => !url.searchParams.has(HASH_PARAMETER) && store.find(url.href),
  live
    ? new NetworkFirst({ cacheName, plugins: [storedByHash] })
    : new CacheFirst({ cacheName, plugins: [storedByHash, checkedFirst] }),
);

const withSlash = (url: URL) => `${url.origin}${url.pathname}/${url.search}`;

registerRoute(
  ({ request, url }) => request.mode === "navigate" && store.find(withSlash(url)),
  async ({ url }) => Response.redirect(withSlash(url)),
);

setCatchHandler(async ({ request }) =>
  request.mode === "navigate" ? notStored() : Response.error(),
);

scope.addEventListener("install", (event) => {
  if (live) void scope.skipWaiting();
  event.waitUntil(prepareRelease());
});

scope.addEventListener("activate", (event) => {
  // A release after this one may be storing its files already.
  if (!scope.registration.installing) event.waitUntil(store.dropOtherReleases());
});

clientsClaim();

scope.addEventListener("message", (event) => {
  const message: Message = event.data;
  if (message.type === "keep") event.waitUntil(keepUsed(message.urls));
  if (message.type === "files") event.ports[0]?.postMessage(release);
  if (message.type === "activate") void scope.skipWaiting();
});
