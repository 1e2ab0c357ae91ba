// Gives the game its touches, and keeps the browser's gestures off it.
"use strict";

// Safari zooms on a pinch whatever the style says.
addEventListener("gesturestart", (event) => {
  if (event.target instanceof HTMLCanvasElement) event.preventDefault();
});
