import { byId, Drawn, element } from "../../formats/page/views/dom.js";
/** @import { SystemPanel, View } from "./protocol.js" */

const millisecondsAveraged = 500;

/** @param {number} seconds */
function durationText(seconds) {
  const milliseconds = Math.max(0, seconds) * 1000;
  return milliseconds < 1 ? `${Math.round(milliseconds * 1000)} µs` : `${milliseconds.toFixed(1)} ms`;
}

/** The systems in their order, each with a switch and the time that it has lately taken in a frame. */
export class SystemsView {
  #drawn = new Drawn();
  /** @type {{box: HTMLInputElement, time: HTMLElement, last: {frames: number, seconds: number}}[]} */
  #rows = [];
  #lastTimed = -Infinity;
  #command;

  /** @param {(request: object) => unknown} command */
  constructor(command) {
    this.#command = command;
  }

  /** @param {View} view */
  show({ systems, tracing, paused, editable }) {
    if (this.#drawn.differsFrom(systems.map(({ name }) => name))) this.#build(systems);
    byId("systems-note").textContent = tracing ? "time in a frame, slowed by the trace" : "time in a frame";

    const isDue = paused || performance.now() > this.#lastTimed + millisecondsAveraged;
    if (isDue) this.#lastTimed = performance.now();
    systems.forEach((system, index) => {
      const row = this.#rows[index];
      Object.assign(row.box, { checked: system.enabled, disabled: !editable });
      if (!system.enabled) row.time.textContent = "off";
      else if (row.time.textContent === "off") row.time.textContent = "";
      if (!isDue || system.frames === row.last.frames) return;
      row.time.textContent = durationText((system.seconds - row.last.seconds) / (system.frames - row.last.frames));
      row.last = system;
    });
  }

  /** @param {SystemPanel[]} systems */
  #build(systems) {
    this.#rows = [];
    const items = systems.map(({ name }, system) => {
      const box = element("input", "");
      const time = element("span", "time");
      Object.assign(box, { type: "checkbox", ariaLabel: name });
      box.addEventListener("change", () => this.#command({ ask: "switch", system, on: box.checked }));
      this.#rows.push({ box, time, last: { frames: 0, seconds: 0 } });
      return element("li", "", element("label", "", box, element("span", "name", `${system + 1}. ${name}`), time));
    });
    byId("systems").replaceChildren(...items);
  }
}
