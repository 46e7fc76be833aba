// A long list of rows of one height, of which only those in sight are on the page.

import { fill } from "../dom.js";

const SPARE = 6; // rows beyond each edge

/** Keeps `body`, inside `scroller`, filled with `draw(index)` for the rows in sight. */
export function windowed(scroller, body, height, draw) {
  let count = 0;
  let drawn = "";

  function show(again) {
    const first = Math.max(0, Math.floor(scroller.scrollTop / height) - SPARE);
    const last = Math.min(count, first + Math.ceil(scroller.clientHeight / height) + 2 * SPARE);
    if (again !== true && drawn === `${first} ${last}`) return;
    drawn = `${first} ${last}`;
    body.style.height = `${count * height}px`;
    body.style.paddingTop = `${Math.min(first, count) * height}px`;
    fill(body, Array.from({ length: Math.max(0, last - first) }, (_, step) => draw(first + step)));
  }

  scroller.addEventListener("scroll", show, { passive: true });
  new ResizeObserver(show).observe(scroller);
  return {
    redraw(rows = count) {
      count = rows;
      body.style.height = `${count * height}px`;
      show(true);
    },

    /** Scrolls no further than is needed to show a row, with `around` rows on each side. */
    reveal(index, around = 1) {
      const room = scroller.clientHeight - (body.offsetTop || 0);
      const lowest = (index + 1 + around) * height - room;
      scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, lowest), (index - around) * height);
      show();
    },
  };
}
