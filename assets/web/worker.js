// The service worker. It keeps the last release that loaded whole, and starts
// that when the host cannot give a newer one.
//
// A page names the folder of its own release, whose files never change. So no
// choice made here can mix two releases. A page may meet the worker of another
// release, so the messages from offline.js and "?kept" must keep their meaning.
"use strict";

const scope = registration.scope;
const releaseFile = /^release-[0-9a-f]+\//;
const topFile = /^(manifest\.json|LICENCES\.txt|icon[\w-]*\.png)$/;

// Caches belong to the origin, which other games and copies of this one may share.
const cachePrefix = `outnumbered ${scope} `;

// How many milliseconds a host gets to answer, when there is a kept answer too.
const patience = 3000;

addEventListener("install", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const address = url.origin + url.pathname;
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const name = address.slice(scope.length);
  if (name === "" || name === "index.html") {
    event.respondWith(url.searchParams.has("kept") ? keptFirst(request, scope) : hostFirst(request, scope));
  } else if (releaseFile.test(name)) {
    event.respondWith(keptFirst(request, address));
  } else if (topFile.test(name)) {
    event.respondWith(hostFirst(request, address));
  }
});

addEventListener("message", (event) => {
  const { data } = event;
  const work = () => (data.damaged ? caches.delete(cachePrefix + data.release) : keep(data));
  event.waitUntil(navigator.locks.request(cachePrefix, work).catch(console.warn));
});

// The HTTP cache may hold an older page, or an error from the middle of a deploy.
const fromHost = (request, options) => fetch(request, { cache: "no-cache", ...options });

async function keptFirst(request, address) {
  return (await kept(address)) ?? fromHost(request);
}

async function hostFirst(request, address) {
  const answer = fromHost(request);
  const usable = answer.then(isUsable).catch(() => false);
  const late = new Promise((resolve) => setTimeout(resolve, patience, false));
  if (await Promise.race([usable, late])) return answer;
  return (await kept(address)) ?? answer;
}

// A redirect or a demand for a password is for the browser to follow up.
async function isUsable(response) {
  if (response.type === "opaqueredirect" || response.status === 401) return true;
  return response.ok && (await response.clone().blob()).size > 0;
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

// kept returns a file of the newest whole release, if there is one.
async function kept(address) {
  try {
    for (const cacheName of (await ownCaches()).reverse()) {
      if (await caches.match(scope, { cacheName })) return await caches.match(address, { cacheName });
    }
  } catch (error) {
    console.warn(error);
  }
}

// keep stores a release, and only then drops the others. Its page goes in last,
// so a cache that has a page is whole.
async function keep({ release, page, digests, game }) {
  const cacheName = cachePrefix + release;
  const cache = await caches.open(cacheName);
  const store = async (address, get) => {
    if (!(await cache.match(address))) await cache.put(address, await get());
  };
  try {
    for (const [name, integrity] of Object.entries(digests)) {
      await store(name, async () => copy(await fromHost(name, { integrity })));
    }
    await store(game.name, () => new Response(game.content));
    await store(scope, () => pageOf(release, page));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  for (const other of await ownCaches()) {
    if (other !== cacheName) await caches.delete(other);
  }
}

// The page has no digest, since hosts such as itch.io add to it.
async function pageOf(release, address) {
  const response = await fromHost(address);
  if (!response.ok || !(await response.clone().text()).includes(release)) throw new Error(`The host no longer has ${release}.`);
  return copy(response);
}

// A copy forgets that it was redirected, which a page's response may not be, and
// any Vary header, which would hide it from a later request.
async function copy(response) {
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  return new Response(await response.blob(), { headers });
}
