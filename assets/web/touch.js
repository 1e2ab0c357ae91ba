// Gives the game its touches, and keeps the browser's gestures off it.
"use strict";

// Safari zooms on a pinch whatever the style says.
addEventListener("gesturestart", (event) => {
  if (event.target instanceof HTMLCanvasElement) event.preventDefault();
});

// The game calls this once, with a function for each sort of news. All lengths
// are in the game's pixels.
function outnumberedWatchScreen(touched, measured, turned) {
  const [land, move, lift, cancel] = [0, 1, 2, 3];
  const safeArea = document.body.appendChild(Object.assign(document.createElement("div"), { id: "safe-area" }));
  const fingers = new Set();
  let density;

  function measure() {
    const page = document.body.getBoundingClientRect();
    const safe = safeArea.getBoundingClientRect();
    density = document.body.clientWidth / page.width || 1;
    const insets = [safe.left - page.left, safe.top - page.top, page.right - safe.right, page.bottom - safe.bottom];
    measured(density, ...insets.map((inset) => Math.max(inset, 0) * density), !matchMedia("(any-pointer: fine)").matches && navigator.maxTouchPoints > 0);
  }
  measure();
  addEventListener("resize", measure);
  new ResizeObserver(measure).observe(safeArea); // Safari moves the notch after the resize

  for (const [type, phase] of Object.entries({ touchstart: land, touchmove: move, touchend: lift, touchcancel: cancel })) {
    document.querySelector("canvas").addEventListener(type, (event) => {
      for (const { identifier, clientX, clientY } of event.changedTouches) {
        if (phase === land) fingers.add(identifier);
        if (fingers.has(identifier)) touched(phase, identifier, clientX * density, clientY * density, event.timeStamp);
        if (phase >= lift) fingers.delete(identifier);
      }
    }, { passive: true });
  }

  // Not every browser cancels the touches that it will never finish.
  function letGo() {
    for (const identifier of fingers) touched(cancel, identifier, 0, 0, performance.now());
    fingers.clear();
  }
  addEventListener("blur", letGo);
  document.addEventListener("visibilitychange", letGo);
  screen.orientation?.addEventListener("change", () => {
    letGo();
    measure();
    turned();
  });
}
