// Shares the keys between the browser and the game, and sees that none sticks.
"use strict";

// Ebitengine listens on its canvas alone.
function sendToGame(event) {
  document.querySelector("canvas")?.dispatchEvent(event);
}

// The canvas would not hear of a button that is let go outside it.
addEventListener("pointerdown", (event) => {
  if (event.target instanceof HTMLCanvasElement) event.target.setPointerCapture(event.pointerId);
});

// macOS tells of no key that is let go while Cmd is down, so Cmd lets go of all,
// as Ebitengine does on a blur. A key that then repeats is still held after all.
let keysLifted = false;
addEventListener("keydown", (event) => {
  if (event.metaKey) sendToGame(new FocusEvent("blur"));
  else if (keysLifted && event.repeat) sendToGame(new KeyboardEvent("keydown", { code: event.code }));
  keysLifted = event.metaKey;
}, { capture: true });

// Reloading, zooming and the like stay the browser's. Undo and redo are the lab's.
addEventListener("keydown", (event) => {
  const command = event.ctrlKey || event.metaKey;
  if (command || ["F5", "F12"].includes(event.code)) event.stopPropagation();
  const code = shortcutCode(event);
  if (command && !event.altKey && code === "KeyZ") {
    event.preventDefault();
    tap([event.ctrlKey ? "ControlLeft" : "MetaLeft", ...(event.shiftKey ? ["ShiftLeft"] : []), code]);
  }
}, { capture: true });

// A shortcut goes by the letter on its key, and by its place in an alphabet with no such letter.
function shortcutCode({ key, code }) {
  return /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
}

// The real event would type its letter too, and under Cmd never be let go.
function tap(codes) {
  for (const type of ["keydown", "keyup"]) {
    for (const code of codes) sendToGame(new KeyboardEvent(type, { code }));
  }
}
