import { byId, element } from "./dom.js";
/** @import { Call, Recording } from "./recording.js" */

/** Component types down, systems across. A type that is neither in the run nor handled has no row. */
export class MatrixView {
  #matrix;
  #cells;
  /** @type {HTMLElement[]} */
  #lit = [];

  /** @param {Recording} recording */
  constructor({ matrix, nodes, changes, calls }) {
    this.#matrix = matrix;
    this.#cells = matrix.cells.map((row) => row.map((cell) => element("td", cell.dispatch, cell.text)));

    const headings = ["", ...matrix.systems].map((system) => element("th", "", system));
    const inRun = new Set([
      ...nodes.concat(changes.flat()).flatMap((change) => change.state?.components ?? []),
      ...calls.flatMap((call) => call.components),
    ]);
    const rows = matrix.components.flatMap((type, row) => {
      const matters = inRun.has(type) || matrix.cells[row].some((cell) => cell.dispatch !== "skipped");
      return matters ? element("tr", "", element("th", "", type), ...this.#cells[row]) : [];
    });
    byId("matrix").append(element("thead", "", element("tr", "", ...headings)), element("tbody", "", ...rows));
  }

  /** @param {Call} call */
  show(call) {
    const { components, systems } = this.#matrix;
    const column = systems.indexOf(call.system);
    for (const cell of this.#lit) cell.classList.remove("lit");
    this.#lit = call.components.flatMap((type) => this.#cells[components.indexOf(type)]?.[column] ?? []);
    for (const cell of this.#lit) cell.classList.add("lit");
    this.#lit[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
