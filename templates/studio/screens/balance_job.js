// One long job at a time, shown in its own place, and given up when the screen is left.

import { send } from "../api.js";
import { fill, h } from "../dom.js";
import { failed, follow } from "../parts.js";

export function jobPlace() {
  const element = h("div.job-place", { role: "status" });
  let started = null;
  return {
    element,
    busy: () => Boolean(started),

    /** `start` posts the job, and `show` draws its result. */
    async run(title, start, show) {
      if (started) return;
      try {
        const result = await follow((started = start()), element, title);
        started = null;
        await (result ? show(result) : fill(element, h("p.soft", "Cancelled.")));
      } catch (error) {
        started = null;
        fill(element, failed(error));
      }
    },

    cancel: () => started?.then(({ job }) => send("DELETE", `/jobs/${job}`)).catch(() => {}),
  };
}
