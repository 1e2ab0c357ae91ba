// Gives the game every pixel of its window, and the whole screen when it asks.
"use strict";

// A phone's third pixel to the point is too fine to see, and more than doubles
// the cost of a frame. Elsewhere a high ratio is a zoom, and its pixels do show.
const handheld = matchMedia("(pointer: coarse)");
const pixelRatio = () => (handheld.matches ? Math.min(devicePixelRatio, 2) : devicePixelRatio);

// Ebitengine reads devicePixelRatio once, though a zoom or another monitor changes
// it. So the game has it take the ratio for 1, and here all that it measures is
// put in the screen's own pixels: the size of the body, and the place of the mouse.
const bodyPixels = (side) => Math.round(document.body.getBoundingClientRect()[side] * pixelRatio());
Object.defineProperties(document.body, {
  clientWidth: { get: () => bodyPixels("width") },
  clientHeight: { get: () => bodyPixels("height") },
});

for (const type of ["mousedown", "mouseup", "mousemove"]) {
  addEventListener(type, (event) => {
    Object.defineProperties(event, {
      clientX: { value: event.clientX * pixelRatio() },
      clientY: { value: event.clientY * pixelRatio() },
    });
  }, { capture: true });
}

// On another monitor the window may keep its size, and so send no resize of its own.
let lastRatio = pixelRatio();
addEventListener("resize", () => (lastRatio = pixelRatio()));
setInterval(() => pixelRatio() !== lastRatio && dispatchEvent(new Event("resize")), 200);

// Ebitengine leaves its canvas multisampled and see-through, with buffers of depth
// and stencil. The game smooths its own edges and paints every pixel, so all of
// that is only cost.
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (type, attributes) {
  const plain = { antialias: false, alpha: false, depth: false, stencil: false };
  return getContext.call(this, type, type === "webgl2" ? { ...attributes, ...plain } : attributes);
};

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
