// The service worker. It saves one whole release or none of it, answers from
// what it saved, and takes over from an older release only when a page asks.
"use strict";

// cmd/site fills these in. FILES maps a path to its digest, or to "" for any content.
const VERSION = "__VERSION__";
const FILES = __FILES__;

// A cache is named by the address of its release's folder, and so is the lock
// that a tab of that release holds. Other apps, and other copies of this one
// on the same origin, are thus left alone.
const SCOPE = registration.scope;
const RELEASES = `${SCOPE}release-`;
const CACHE = `${RELEASES}${VERSION}/`;

async function ourCaches() {
  const isOurs = (name) => name.startsWith(RELEASES) && /^[0-9a-f]+\/$/.test(name.slice(RELEASES.length));
  return (await caches.keys()).filter(isOurs);
}

async function download(path, integrity = "", cache = "reload") {
  const response = await fetch(path, { integrity, cache });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  const type = response.headers.get("Content-Type") ?? "";
  // A host may send its error page with the status 200, and not every file has a digest to show that.
  if (!integrity && type.startsWith("text/html") && !path.endsWith(".html")) throw new Error(`${path}: an error page`);
  // A copy, because a response that was redirected may not answer a navigation.
  return new Response(await response.blob(), { headers: { "Content-Type": type } });
}

// Downloads the whole release before storing any of it. The page is stored
// last: a cache that has it is complete.
async function save() {
  const files = await Promise.all(
    Object.entries(FILES).map(async ([path, integrity]) => {
      // With a digest to check, the HTTP cache's copy is as good as the host's.
      const cached = integrity && (await download(path, integrity, "force-cache").catch(() => null));
      return [path, cached || (await download(path, integrity))];
    }),
  );
  const page = await download("index.html");
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("index.html is of another release");

  const cache = await caches.open(CACHE);
  try {
    await Promise.all(files.map(([path, response]) => cache.put(path, response)));
    await cache.put(SCOPE, page);
  } catch (error) {
    await caches.delete(CACHE); // Storage is full, and the games need what room there is.
    throw error;
  }
}

// Deletes the releases that no tab runs, and saves this one again if any of it is gone.
async function tidy() {
  const held = (await navigator.locks?.query())?.held.map((lock) => lock.name) ?? [];
  for (const name of await ourCaches()) {
    const updating = registration.installing || registration.waiting;
    if (!updating && name !== CACHE && !held.includes(name)) await caches.delete(name);
  }
  const saved = await Promise.all([SCOPE, ...Object.keys(FILES)].map((path) => caches.match(path, { cacheName: CACHE })));
  if (!saved.every(Boolean)) await save();
}

async function answer(request, address) {
  // A tab that still runs an older release is answered from that release's cache.
  const release = address.startsWith(RELEASES) && address.slice(0, address.indexOf("/", RELEASES.length) + 1);
  const saved = await caches.match(address, { cacheName: release || CACHE }).catch(() => null);
  return saved ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(save()));

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data === "version") event.ports[0].postMessage(VERSION);
  if (event.data === "activate") event.waitUntil(skipWaiting());
  if (event.data === "tidy") event.waitUntil(tidy().finally(() => event.ports[0]?.postMessage("done")));
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = (origin + pathname).replace(/\/index\.html$/, "/");
  const isOurs = address === SCOPE || address.startsWith(RELEASES) || Object.hasOwn(FILES, address.slice(SCOPE.length));
  if (isOurs && event.request.method === "GET") event.respondWith(answer(event.request, address));
});
