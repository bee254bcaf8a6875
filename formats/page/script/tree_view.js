import { byId, element } from "./dom.js";
/** @import { Row } from "./timeline.js" */

const rowRem = 1.5;
const widestIndentRem = 6;

/** The tree. Only the rows in sight are elements, so its size costs little. */
export class TreeView {
  #window = byId("tree");
  #list = byId("tree-rows");
  /** @type {Row[]} */
  #rows = [];
  #litRow = -1;
  /** @type {string[]} */
  #litComponents = [];

  /** @param {(node: number) => void} onPick */
  constructor(onPick) {
    this.#window.addEventListener("scroll", () => this.#draw());
    // On the press, since rows are replaced while playing and a whole click might never arrive.
    this.#list.addEventListener("mousedown", (event) => {
      const offset = event.clientY - this.#list.getBoundingClientRect().top;
      const row = this.#rows[Math.floor(offset / this.#rowPixels())];
      if (row && event.button === 0) onPick(row.node);
    });
  }

  /**
   * @param {Row[]} rows
   * @param {number | undefined} node The one to light.
   * @param {string[]} components Those of it that are being visited.
   */
  show(rows, node, components) {
    this.#rows = rows;
    this.#litRow = rows.findIndex((row) => row.node === node);
    this.#litComponents = components;
    this.#list.style.height = `${rows.length * rowRem}rem`;
    if (this.#litRow >= 0) this.#bringIntoSight(this.#litRow);
    this.#draw();
  }

  #rowPixels() {
    return rowRem * parseFloat(getComputedStyle(document.documentElement).fontSize);
  }

  /** @param {number} row */
  #bringIntoSight(row) {
    const { scrollTop, clientHeight } = this.#window;
    const height = this.#rowPixels();
    const top = row * height;
    if (top < scrollTop || top + height > scrollTop + clientHeight) {
      this.#window.scrollTop = top - clientHeight / 3;
    }
  }

  #draw() {
    const height = this.#rowPixels();
    const first = Math.floor(this.#window.scrollTop / height);
    const inSight = this.#rows.slice(first, first + Math.ceil(this.#window.clientHeight / height) + 1);

    // Deep trees are shifted left and drawn tighter, to leave room for the names.
    const depths = inSight.map((row) => row.depth);
    const shift = Math.max(0, Math.min(...depths) - 2);
    const levelRem = Math.min(1, widestIndentRem / Math.max(1, Math.max(...depths) - shift));
    this.#list.style.setProperty("--level", `${levelRem}rem`);

    this.#list.replaceChildren(
      ...inSight.map((row, offset) => this.#drawRow(row, first + offset, (row.depth - shift) * levelRem)),
    );
  }

  /**
   * @param {Row} row
   * @param {number} index
   * @param {number} indentRem
   */
  #drawRow({ state }, index, indentRem) {
    const lit = index === this.#litRow;
    const line = element("div", "node", element("span", "name", state.name));
    for (const type of state.components) {
      const current = lit && this.#litComponents.includes(type);
      line.append(element("span", current ? "component current" : "component", type));
    }
    line.classList.toggle("lit", lit);
    line.classList.toggle("doomed", state.doomed === true);
    line.title = [state.name, ...state.components].join("\n");
    line.style.top = `${index * rowRem}rem`;
    line.style.setProperty("--indent", `${indentRem}rem`);
    return line;
  }
}
