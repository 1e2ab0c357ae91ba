// Has the service worker keep this release, for a start with no network.
"use strict";

// keepRelease hands over the game as it arrived, so that it is not downloaded twice.
// It takes bytes, since WebKit may free a Blob before the worker has read it.
function keepRelease(name, content) {
  const page = location.origin + location.pathname;
  tellWorker({ page, digests: JSON.parse(document.documentElement.dataset.digests), game: { name, content } });
}

// A kept copy that has gone bad would otherwise be served until the next release.
function forgetRelease() {
  tellWorker({ damaged: true });
}

// A browser may lack workers or refuse them, and the game plays as well without.
async function tellWorker(news) {
  try {
    // Not serviceWorker.ready, which may be the worker of a site further up the path.
    const { active, waiting, installing } = await navigator.serviceWorker.register("worker.js");
    (active ?? waiting ?? installing).postMessage({ release: document.documentElement.dataset.release, ...news });
  } catch (error) {
    console.warn("The game will not start offline:", error);
  }
}
