// The open project: its state, kept up to date, and what any screen may do to it.

import { address, get, post, Refusal, send } from "./api.js";
import { drawBar } from "./bar.js";
import { counted } from "./dom.js";
import { draftsOf, stillWaiting } from "./drafts.js";
import { toast } from "./parts.js";

const rest = () => new Promise((wake) => setTimeout(wake, 400));

/** `onChange` is called when the project's version has changed, whoever changed it. */
export function openProject(id, onChange, badge) {
  const base = `/projects/${id}`;
  const listeners = new Set();
  const flushers = new Set();
  let closed = false;
  let asked = 0;
  let shown = 0;
  let changing = 0;

  const project = {
    id,
    state: null,
    get: (path, query) => get(base + path, query),
    post: (path, body, query) => post(base + path, body, query),
    send: (method, path, body, query) => send(method, base + path, body, query),
    address: (path, query) => address(base + path, query),
    link: (screen, query) => `#/${screen}/${id}${query ? `?${new URLSearchParams(query)}` : ""}`,
    update,
    flush,

    /** Posts, and has the new state shown before it returns. */
    async change(path, body, query) {
      changing++;
      try {
        return await project.post(path, body, query);
      } finally {
        changing--;
        await update().catch(() => {});
      }
    },

    /** Calls `listener` with each state that differs from the last. Gives the way to stop that. */
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },

    /** Has `flush` hand in what is being typed, before an undo or a save, and tells it if it is a save; it gives false if it cannot. Gives the way to stop that. */
    beforeActing(flush) {
      flushers.add(flush);
      return () => flushers.delete(flush);
    },

    /** One fix of a finding, or several as one step. */
    applyFix: (fixes, label) => fix({ ids: [fixes].flat().map((each) => each.id), label }),
    applySafeFixes: () => fix({ safe: true }),
    undo: () => step("/undo", "Undone", "There is nothing to undo."),
    redo: () => step("/redo", "Done again", "There is nothing to do again."),

    async save() {
      if (!(await flush(true))) throw new Refusal({ error: "Nothing was saved yet: see the note by the question that you are editing." });
      const { files, backups, findings } = await project.change("/save");
      const waiting = stillWaiting(draftsOf(project));
      const said = files.length ? `Saved in ${files.join(" and ")}.` : !waiting && "Everything is saved.";
      const kept = backups.length ? "The earlier version is kept beside it." : "";
      toast([said, kept, waiting, ...findings.map((each) => each.message)].filter(Boolean).join(" "), { error: findings.some((each) => each.severity !== "info") });
    },

    close() {
      closed = true;
      bar.remove();
      badge("problems", 0);
    },
  };

  async function flush(saving = false) {
    const handed = await Promise.all([...flushers].map((each) => each(saving)));
    return !handed.includes(false);
  }

  async function fix(body) {
    const done = await project.change("/fixes", body);
    const [first, ...more] = done.refused;
    if (first && !done.applied) throw new Refusal({ error: first.by_hand });
    if (first) toast(`${counted(more.length + 1, "fix", "fixes")} could not be made. ${first.by_hand}`, { error: true });
    return done;
  }

  async function step(path, done, nothing) {
    const focused = document.activeElement;
    await flush();
    const { label } = await project.change(path);
    toast(label ? `${done}: ${label}` : nothing);
    const lost = !focused.isConnected || focused.disabled || focused.hidden;
    if (lost && [focused, document.body].includes(document.activeElement)) bar.focus();
  }

  async function update() {
    const turn = ++asked;
    const state = await get(base);
    const old = project.state;
    if (closed || turn < shown || JSON.stringify(state) === JSON.stringify(old)) return project.state;
    shown = turn;
    project.state = state;
    badge("problems", state.problems ?? state.errors);
    for (const listener of listeners) listener(state);
    if (old && old.version !== state.version) onChange();
    return state;
  }

  async function poll() {
    while (!closed) {
      await rest();
      if (!closed) await update().catch((error) => error instanceof Refusal || console.error(error));
    }
  }

  /** For another program's saves. A hidden tab leaves the browser's few connections to the others. */
  async function listen() {
    while (!closed) {
      if (!(await (document.hidden ? rest() : project.get("/saved").catch(rest))) || closed) continue;
      bar.reading(!changing);
      await update().catch(rest);
      bar.reading(false);
    }
  }

  const bar = drawBar(project);
  project.ready = update();
  project.ready.catch(() => {}).then(() => (poll(), listen()));
  return project;
}
