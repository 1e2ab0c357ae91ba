"use strict";

const curtain = document.getElementById("curtain");
let failed = false;

// The game calls these two.

function outnumberedReady() {
  curtain.hidden = true;
}

// The cause may quote the address, which anyone can write: it is only ever text.
function outnumberedFailed(cause) {
  if (failed) return;
  failed = true;
  document.getElementById("message").textContent = cause;
  document.getElementById("escape").hidden = location.search === "";
  curtain.hidden = false;
}

async function start() {
  const response = await fetch("outnumbered.wasm");
  if (!response.ok) throw new Error(`outnumbered.wasm: ${response.status} ${response.statusText}`);
  const go = new Go();
  // Unlike streaming, this works whatever type a host serves the file as.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  await go.run(instance);
  outnumberedFailed("The game has stopped. The browser's console may say why.");
}

start().catch((error) => outnumberedFailed(`The game could not start: ${error.message}`));
