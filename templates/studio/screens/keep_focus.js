// Drawing part of the page anew without losing the keyboard's place.

/** Runs `draw`, then gives the focus back to the control with the same id, or else to `fallback`. */
export function keepingFocus(draw, fallback) {
  const before = document.activeElement;
  draw();
  if (before && !before.isConnected) (document.getElementById(before.id) ?? fallback)?.focus({ preventScroll: true });
}
