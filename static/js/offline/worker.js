// The service worker. It keeps one release's files, and answers for the server when that is out
// of reach. Taps are in localStorage, which it never touches.
//
// web/offline/kit.py serves this with a line in front that sets `self.kit`.

/** @type {any} The DOM's types have no service worker. */
const worker = self;
/** @type {{ version: string, files: string[], pages: Record<string, string> }} */
const { version, files, pages } = worker.kit;
/** How long a page that has a stand-in may take. One bar of signal often never answers. */
const PATIENCE_MS = 4000;

worker.addEventListener("install", (/** @type {any} */ event) => {
  const fresh = Object.values(pages).map((url) => new Request(url, { cache: "reload" }));
  const filled = caches.open(version).then((cache) => cache.addAll([...files, ...fresh]));
  event.waitUntil(filled.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(takeOver());
});

async function takeOver() {
  for (const name of await caches.keys()) if (name !== version) await caches.delete(name);
  await worker.clients.claim();
}

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const { pathname } = new URL(request.url);
  // Safari plays a video only from a reply to its own Range, which a cache does not give.
  if (request.method !== "GET" || request.headers.has("Range")) return;
  if (files.includes(pathname) || Object.values(pages).includes(pathname)) {
    event.respondWith(kept(pathname).then((response) => response ?? fetch(request)));
  } else if (request.mode === "navigate") {
    event.respondWith(page(request, pathname));
  }
});

/** @param {string} path */
const kept = (path) => caches.match(path, { cacheName: version, ignoreVary: true });

/** @param {string} path */
function standInFor(path) {
  if (/^\/table\/\w+$/.test(path)) return pages.table;
  if (/^\/count(\/|$)/.test(path)) return pages.counter;
  return path === "/" ? pages.home : undefined;
}

/** The server's page, or else its stand-in, or else the home page, which says why.
 * @param {Request} request @param {string} path */
async function page(request, path) {
  const standIn = standInFor(path);
  const sent = fetch(request).catch(() => undefined);
  const late = new Promise((resolve) => standIn && setTimeout(resolve, PATIENCE_MS));
  /** @type {Response | undefined} */
  const response = await Promise.race([sent, late]);
  // A proxy answers 502 to 504 for a server that is down.
  if (response && !(response.status >= 502 && response.status <= 504)) return response;
  return (await kept(standIn ?? pages.home)) ?? (await sent) ?? Response.error();
}
