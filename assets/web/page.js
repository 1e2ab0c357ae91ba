// Loads the game behind a curtain, and says why if it cannot.
"use strict";

const curtain = document.getElementById("curtain");
const progress = document.getElementById("download");
const message = document.getElementById("message");

// The game calls these two.

function outnumberedReady() {
  curtain.hidden = true;
  offerKeys();
}

function outnumberedFailed(cause) {
  fail(`The game ${curtain.hidden ? "has stopped" : "could not start"}.\n${cause}`);
  document.getElementById("escape").hidden = location.search + location.hash === "";
}

// The first cause is the one that is shown. It may quote the address, which
// anyone can write, so it is only ever text.
function fail(cause) {
  if (curtain.classList.contains("failed")) return;
  curtain.classList.add("failed");
  curtain.hidden = false;
  message.role = "alert";
  message.textContent = cause;
}

// obstacle returns what would keep the game from running here, if anything.
function obstacle() {
  if (location.protocol === "file:") {
    return "A browser will not load the game from a file.\nPut this folder on a web server.";
  }
  if (!window.WebAssembly || !window.DecompressionStream) {
    return "This browser is too old for the game, or has WebAssembly turned off.";
  }
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!graphics) {
    return "The game needs WebGL 2, which this browser lacks or has turned off.\nTurn on graphics acceleration in its settings, or try another browser.";
  }
  graphics.getExtension("WEBGL_lose_context")?.loseContext();
}

// The game is stored gzipped. Some hosts send it as it is, and others have the
// browser unpack it on the way, so its first byte must say which has arrived.
// The HTTP cache may hold a copy from the middle of a deploy, so the host is asked.
async function download() {
  const response = await fetch(progress.dataset.src, { cache: "no-cache" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let packed;
  for (let read; !(read = await reader.read()).done; ) {
    chunks.push(read.value);
    packed = chunks[0][0] === 0x1f;
    progress.max = packed ? progress.dataset.packed : progress.dataset.unpacked;
    progress.value += read.value.length;
    message.textContent = `Loading… ${Math.floor(100 * progress.position)}%`;
  }
  const arrived = new Blob(chunks);
  const stream = arrived.stream();
  const wasm = new Response(packed ? stream.pipeThrough(new DecompressionStream("gzip")) : stream);
  const module = await wasm.arrayBuffer().then(WebAssembly.compile).catch((error) => {
    console.error(error);
    forgetRelease();
    throw new Error("what arrived is damaged");
  });
  keepRelease(progress.dataset.src, await arrived.arrayBuffer());
  return module;
}

// The game takes the site's own pack, if it has one, from here.
var outnumberedPack;

async function downloadPack() {
  if (!progress.dataset.pack) return;
  const response = await fetch(progress.dataset.pack, { cache: "no-cache" });
  if (!response.ok) throw new Error(`the server answered ${response.status} for its pack`);
  outnumberedPack = new Uint8Array(await response.arrayBuffer());
}

// A browser does not load the page again for a link that differs only in its room.
addEventListener("hashchange", () => {
  if (location.hash.startsWith("#pack=")) location.reload();
});

// On a slow line, a new release should not stand between a player and the last one.
async function offerKept() {
  const address = await window.fallback?.address;
  if (address) Object.assign(document.getElementById("kept"), { href: address, hidden: false });
}

async function start() {
  const cause = obstacle();
  if (cause) return fail(cause);
  if (window.fallback?.lost.length) return;
  offerKept();
  let wasm;
  try {
    [wasm] = await Promise.all([download(), downloadPack()]);
  } catch (error) {
    if (await window.fallback?.start()) return;
    return fail(`The game could not be downloaded (${error.message}).\nCheck the connection and try again.`);
  }
  message.textContent = "Starting…";
  document.getElementById("kept").hidden = true;
  const go = new Go();
  await go.run(await WebAssembly.instantiate(wasm, go.importObject));
  fail("The game has stopped.\nThe browser’s console may say why.");
}

start().catch((error) => fail(`The game could not start (${error.message}).`));
