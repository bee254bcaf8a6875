import { byId, Drawn, element } from "./dom.js";
import { isOutsideHandlers } from "./step.js";
/** @import { Call, Matrix } from "./step.js" */

const outsideRow = "no handler";
const mostWordySystems = 3; // With more, the other types that a cell names are only in its tooltip.

/** Component types down, systems across. A type that is neither in the scene nor handled has no row. */
export class MatrixView {
  #table = byId("matrix");
  #drawn = new Drawn();
  /** @type {Map<string, Set<string>>} By system, the functions other than handlers that were seen to do work. */
  #functions = new Map();

  /** @param {Call} call */
  note(call) {
    if (!isOutsideHandlers(call)) return;
    const functions = this.#functions.get(call.system) ?? new Set();
    this.#functions.set(call.system, functions.add(call.hopTwo.replace(/.*::/, "")));
  }

  /**
   * @param {Matrix} matrix
   * @param {Set<string>} inScene
   * @param {Call} [call] The one to light.
   */
  show(matrix, inScene, call) {
    if (call) this.note(call);
    const lit = call && isOutsideHandlers(call) ? [outsideRow] : (call?.components ?? []);
    const rows = this.#rowsOf(matrix, inScene);
    if (!this.#drawn.differsFrom(matrix.systems, rows, lit, call?.system)) return;

    const headings = ["", ...matrix.systems].map((system) => element("th", "", system));
    const lines = rows.map(({ name, cells }) => {
      const line = element("tr", "", element("th", "", name));
      cells.forEach(({ dispatch, text }, column) => {
        const isLit = lit.includes(name) && matrix.systems[column] === call?.system;
        const shown = matrix.systems.length > mostWordySystems ? text.replace(/ (with|to) .*/, "") : text;
        line.append(Object.assign(element("td", isLit ? `${dispatch} lit` : dispatch, shown), { title: text }));
      });
      return line;
    });
    this.#table.replaceChildren(element("thead", "", element("tr", "", ...headings)), element("tbody", "", ...lines));
    this.#revealLitCell();
  }

  /**
   * @param {Matrix} matrix
   * @param {Set<string>} inScene
   */
  #rowsOf({ components, systems, cells }, inScene) {
    // A system that has no handler at all makes no visits, so it skips none.
    const visits = systems.map((_, column) => cells.some((row) => row[column].dispatch !== "skipped"));
    const rows = components.flatMap((name, row) => {
      if (!inScene.has(name) && cells[row].every((cell) => cell.dispatch === "skipped")) return [];
      return { name, cells: cells[row].map((cell, column) => (visits[column] ? cell : { ...cell, text: "" })) };
    });

    const work = systems.map((system) => [...(this.#functions.get(system) ?? [])].join(", "));
    if (work.every((text) => !text)) return rows;
    return [{ name: outsideRow, cells: work.map((text) => ({ dispatch: "handled", text })) }, ...rows];
  }

  /** Unlike `scrollIntoView`, this leaves the page where it is, and allows for the headings that stay in place. */
  #revealLitCell() {
    const [panel, corner] = [this.#table.parentElement, this.#table.querySelector("th")];
    const cell = this.#table.querySelector(".lit")?.getBoundingClientRect();
    if (!panel || !corner || !cell) return;
    const { left, top } = panel.getBoundingClientRect();
    const headings = corner.getBoundingClientRect();
    panel.scrollLeft += Math.min(cell.left - headings.right, Math.max(0, cell.right - left - panel.clientWidth));
    panel.scrollTop += Math.min(cell.top - headings.bottom, Math.max(0, cell.bottom - top - panel.clientHeight));
  }
}
