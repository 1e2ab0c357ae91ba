// Makes the game a good guest: of the browser, and of a page that embeds it.
"use strict";

// Ebitengine hears keys only while its canvas has the focus, and in an iframe
// never takes that unasked. When the window has it, so should the canvas.
function offerKeys() {
  const focused = document.hasFocus();
  if (focused) document.querySelector("canvas")?.focus({ preventScroll: true });
  document.getElementById("unfocused").hidden = focused || window === top;
}
addEventListener("focus", offerKeys);
addEventListener("blur", offerKeys);

// The canvas swallows every key. Before there is one, these would scroll the host.
const scrollKeys = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space"];
addEventListener("keydown", (event) => {
  if (scrollKeys.includes(event.code)) event.preventDefault();
});

// A host may forbid gamepads, and then asking for them throws, which would end the game.
const getGamepads = navigator.getGamepads?.bind(navigator);
navigator.getGamepads = () => {
  try {
    return getGamepads();
  } catch {
    return [];
  }
};

// A hidden tab gets no frames, so the game would never learn that it should pause.
// Ebitengine runs one for a resize.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) dispatchEvent(new Event("resize"));
});

// Its music would play on, too.
if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      document.addEventListener("visibilitychange", () => (document.hidden ? this.suspend() : this.resume()));
    }
  };
}
