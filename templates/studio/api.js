// Talking to the server. Its routes are private to this page.

import { fill, h } from "./dom.js";

/** The server's refusal: a message, and perhaps findings. `stopped` says that it did not answer, and `noCell` that a clean workbook would take the change. */
export class Refusal extends Error {
  constructor({ error, findings = [], stopped = false, no_cell: noCell = false }) {
    super(error);
    Object.assign(this, { findings, stopped, noCell });
  }
}

export function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  return `/api${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

/** `body` is a file or values for JSON. Gives the answer's values, or a Blob for a picture. */
export async function send(method, path, body, query) {
  const sent = body === undefined || body instanceof Blob ? body : JSON.stringify(body);
  const answer = await fetch(address(path, query), { method, body: sent, keepalive: document.hidden && sent?.length < 20_000 }).catch(() => null);
  const stopped = !answer || answer.status === 401; // after a restart, until its new page has set the cookie
  showStopped(stopped);
  if (stopped) throw new Refusal({ error: "Cardsmith has stopped, so that was not done.", stopped });
  if (answer.status === 413) throw new Refusal({ error: "That file is too large to open." });
  const isJson = answer.headers.get("content-type")?.includes("json");
  if (answer.ok) return isJson ? answer.json() : answer.blob();
  throw new Refusal(isJson ? await answer.json() : { error: "That did not work. Reload the page, and try again." });
}

export const get = (path, query) => send("GET", path, undefined, query);
export const post = (path, body = {}, query) => send("POST", path, body, query);

function showStopped(stopped) {
  const banner = document.getElementById("stopped");
  if (stopped && banner.hidden) {
    fill(banner, h("b", "Cardsmith has stopped."), " Start it again to go on; it opens a new page. Your edits are kept, but what you type now may not reach that page.");
  }
  banner.hidden = !stopped;
}
