// Gives the game every pixel of its window, and the whole screen when it asks.
"use strict";

// Ebitengine reads devicePixelRatio once, though a zoom or another monitor changes
// it. So the game has it take the ratio for 1, and here all that it measures is
// put in the screen's own pixels: the size of the body, and the place of the mouse.
const bodyPixels = (side) => Math.round(document.body.getBoundingClientRect()[side] * devicePixelRatio);
Object.defineProperties(document.body, {
  clientWidth: { get: () => bodyPixels("width") },
  clientHeight: { get: () => bodyPixels("height") },
});

for (const type of ["mousedown", "mouseup", "mousemove"]) {
  addEventListener(type, (event) => {
    Object.defineProperties(event, {
      clientX: { value: event.clientX * devicePixelRatio },
      clientY: { value: event.clientY * devicePixelRatio },
    });
  }, { capture: true });
}

// On another monitor the window may keep its size, and so send no resize of its own.
function watchPixelRatio(last) {
  const ratio = devicePixelRatio;
  if (ratio !== last) dispatchEvent(new Event("resize"));
  requestAnimationFrame(() => watchPixelRatio(ratio));
}
watchPixelRatio(devicePixelRatio);

// The game calls this in place of Ebitengine's own, which crashes where there is
// no requestFullscreen and never learns of a refusal. It returns why not, or "".
async function outnumberedEnterFullscreen() {
  if (!document.fullscreenEnabled) return "This browser or this site does not allow fullscreen.";
  try {
    await document.querySelector("canvas").requestFullscreen();
    return "";
  } catch {
    return "The browser refused fullscreen. Ask again with F11 or a click.";
  }
}
