// A long list of rows of one height, of which only those in sight are on the page.

const SPARE = 6; // rows beyond each edge

/** Keeps `body`, inside `scroller`, filled with `draw(index)` for the rows in sight. */
export function windowed(scroller, body, height, draw) {
  let count = 0;
  const drawn = new Map(); // by index

  function show(again) {
    const first = Math.max(0, Math.floor(scroller.scrollTop / height) - SPARE);
    const last = Math.min(count, first + Math.ceil(scroller.clientHeight / height) + 2 * SPARE);
    for (const [index, row] of drawn) if (again === true || index < first || index >= last) row.remove(), drawn.delete(index);
    body.style.paddingTop = `${Math.min(first, count) * height}px`;
    for (let index = last - 1; index >= first; index -= 1) {
      if (!drawn.has(index)) drawn.set(index, body.insertBefore(draw(index), drawn.get(index + 1) ?? null));
    }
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
