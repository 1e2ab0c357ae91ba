// Starts the release that the service worker has kept, when this one does not arrive
// whole. It is part of index.html, since any other file may be the one that is missing.
// A host may forbid such scripts, so the others do not count on it.
"use strict";

window.fallback = (() => {
  const { release } = document.documentElement.dataset;

  // "kept" is for one start. Left in the address, it would hold back every later release.
  const here = new URL(location);
  const fellBack = here.searchParams.has("kept");
  if (fellBack) {
    here.search = here.search.slice(1).split("&").filter((part) => part.split("=")[0] !== "kept").join("&");
    history.replaceState(null, "", here);
  }

  async function findKept() {
    if (fellBack || !navigator.serviceWorker.controller) return;
    const page = await fetch("?kept");
    if (page.ok && !(await page.text()).includes(release)) return `${here.search ? here.search + "&" : "?"}kept${here.hash}`;
  }

  const fallback = {
    // The address of another release that is kept, if there is one.
    address: findKept().catch(() => {}),
    // The scripts and styles that are missing or cut.
    lost: [],
    async start() {
      const address = await this.address;
      if (address) location.replace(address);
      return Boolean(address);
    },
  };

  function notice({ target, filename, error }) {
    const unread = target.matches?.("script, [rel=stylesheet]") && (target.src ?? target.href);
    const unparsed = error instanceof SyntaxError && filename;
    const file = unread || unparsed || "";
    if (file.includes(release)) fallback.lost.push(file);
  }
  addEventListener("error", notice, { capture: true });

  // The HTTP cache may have stored the fault, and a reload does not look past it.
  const askAgain = () => Promise.allSettled(fallback.lost.map((file) => fetch(file, { cache: "reload" }).then((reply) => reply.blob())));

  addEventListener("DOMContentLoaded", async () => {
    removeEventListener("error", notice, { capture: true });
    if (fallback.lost.length === 0 || (await fallback.start())) return;
    askAgain();
    document.getElementById("again").onclick = (event) => {
      event.preventDefault();
      askAgain().then(() => location.reload());
    };
    const message = document.getElementById("message");
    message.role = "alert";
    message.textContent = "The game could not be downloaded (a part of the page is missing).\nCheck the connection and try again.";
    document.getElementById("curtain").classList.add("failed");
  });

  return fallback;
})();
