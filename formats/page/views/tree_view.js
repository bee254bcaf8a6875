import { byId, Drawn, element, remPixels } from "./dom.js";

/**
 * @typedef {object} Row
 * @property {number | string} node
 * @property {number} depth
 * @property {string} name
 * @property {string[]} components
 * @property {boolean} [doomed]
 * @property {boolean} [expanded] Only if it has children that can be folded away.
 *
 * @typedef {{length: number, at: (index: number) => Row | undefined}} Rows Those out of sight may be missing.
 */

const rowRem = 1.5;
const tallRowRem = 2.5;
const farthestDrift = 40;
const widestIndentRem = 5;
const tallestListPixels = 4_000_000; // Browsers cannot lay out much more, so past this the scroll bar is geared.

/** The tree. Only the rows in sight are elements, so its size costs little. */
export class TreeView {
  #window = byId("tree");
  #list = byId("tree-rows");
  #drawn = new Drawn();
  /** @type {Rows} */
  #rows = [];
  /** @type {Row["node"] | undefined} */
  #litNode;
  /** @type {Row["node"] | undefined} */
  #selectedNode;
  /** @type {string[]} */
  #litComponents = [];
  #cursor = 0; // The row that keys act on.
  #hasLongRows = false;
  #onPick;
  #onFold;

  /**
   * @param {(row: Row) => void} onPick
   * @param {{onFold?: (row: Row) => void, onScroll?: () => void}} [more]
   */
  constructor(onPick, { onFold, onScroll } = {}) {
    this.#onPick = onPick;
    this.#onFold = onFold;
    this.#window.addEventListener("scroll", () => {
      this.#draw();
      onScroll?.();
    });
    // On the press, since rows are replaced while playing and a whole click might never arrive.
    this.#list.addEventListener("mousedown", (event) => this.#press(event));
    this.#window.addEventListener("keydown", (event) => this.#type(event));
  }

  /**
   * @param {Rows} rows
   * @param {Row["node"] | undefined} litNode
   * @param {string[]} litComponents Those of it that are being visited.
   * @param {Row["node"] | undefined} [selectedNode]
   */
  show(rows, litNode, litComponents, selectedNode = litNode) {
    const { first } = this.inSight;
    this.#cursor += this.#driftOf(this.#cursor, rows);
    const drift = first > 0 ? this.#driftOf(first, rows) : 0;
    if (drift !== 0) this.#window.scrollTop += (drift * this.#rowPixels) / this.#gearing;

    this.#rows = rows;
    this.#selectedNode = selectedNode;
    this.#litNode = litNode;
    this.#litComponents = litComponents;
    this.#cursor = Math.max(0, Math.min(this.#cursor, rows.length - 1));
    this.#draw();

    const isCut = (/** @type {Element} */ part) => part.scrollWidth > part.clientWidth;
    this.#hasLongRows ||= [...this.#list.querySelectorAll(".others")].some(isCut);
    this.#draw();
  }

  /**
   * Scrolls to a row if it is out of sight, and has the keys go on from there.
   * @param {number} row
   */
  reveal(row) {
    this.#cursor = row;
    const { clientHeight } = this.#window;
    const top = row * this.#rowPixels;
    if (top < this.#scrolled || top + this.#rowPixels > this.#scrolled + clientHeight) {
      this.#window.scrollTop = (top - clientHeight / 3) / this.#gearing;
    }
    this.#draw();
  }

  /**
   * How far the node of a row has moved in these new rows, as others have come and gone above it.
   * @param {number} index
   * @param {Rows} rows
   */
  #driftOf(index, rows) {
    const node = this.#rows.at(index)?.node;
    for (let distance = 0; node !== undefined && distance <= farthestDrift; distance += 1) {
      const drift = [distance, -distance].find((by) => index + by >= 0 && rows.at(index + by)?.node === node);
      if (drift !== undefined) return drift;
    }
    return 0;
  }

  get inSight() {
    const height = this.#rowPixels;
    return { first: Math.floor(this.#scrolled / height), count: Math.ceil(this.#window.clientHeight / height) + 1 };
  }

  /** Rows have two lines if any has needed that, for as long as the whole tree then fits. */
  get #isTall() {
    return this.#hasLongRows && this.#rows.length * tallRowRem * remPixels() <= this.#window.clientHeight;
  }

  get #rowPixels() {
    return (this.#isTall ? tallRowRem : rowRem) * remPixels();
  }

  /** How many pixels the rows move for each one that the list scrolls. */
  get #gearing() {
    const { clientHeight } = this.#window;
    return Math.max(1, (this.#rows.length * this.#rowPixels - clientHeight) / (tallestListPixels - clientHeight));
  }

  get #scrolled() {
    return Math.max(0, this.#window.scrollTop) * this.#gearing;
  }

  /** @param {MouseEvent} event */
  #press({ target, button }) {
    const line = target instanceof Element ? target.closest(".node") : null;
    const index = Number(line?.getAttribute("data-row") ?? NaN);
    const row = line && this.#rows.at(index);
    if (!row || button !== 0) return;
    this.#cursor = index;
    if (target instanceof Element && target.matches(".fold")) this.#onFold?.(row);
    else this.#onPick(row);
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const row = this.#rows.at(this.#cursor);
    const page = this.inSight.count - 2;
    /** @param {number} rows */
    const move = (rows) => () => this.reveal(Math.max(0, Math.min(this.#cursor + rows, this.#rows.length - 1)));
    /** @param {boolean} expanded */
    const foldIf = (expanded) => () => row?.expanded === expanded && this.#onFold?.(row);

    /** @type {Record<string, (() => unknown) | undefined>} */
    const actions = {
      ArrowDown: move(1),
      ArrowUp: move(-1),
      Enter: () => row && this.#onPick(row),
      // A recording keeps the rest for its steps.
      ...(this.#onFold && {
        PageDown: move(page),
        PageUp: move(-page),
        Home: move(-Infinity),
        End: move(Infinity),
        ArrowLeft: foldIf(true),
        ArrowRight: foldIf(false),
      }),
    };
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  #draw() {
    this.#list.classList.toggle("tall", this.#isTall);
    this.#list.style.height = `${Math.min(this.#rows.length * this.#rowPixels, tallestListPixels)}px`;
    const { first, count } = this.inSight;
    const inSight = Array.from({ length: count }, (_, offset) => this.#rows.at(first + offset));
    const height = this.#rowPixels;
    const top = this.#window.scrollTop - this.#scrolled + first * height;
    const marks = [this.#litNode, this.#litComponents, this.#selectedNode, this.#cursor];
    if (!this.#drawn.differsFrom(inSight, top, height, marks)) return;

    // Deep trees are shifted left and drawn tighter, to leave room for the names.
    const depths = inSight.flatMap((row) => row?.depth ?? []);
    const shift = Math.max(0, Math.min(...depths) - 2);
    const levelRem = Math.min(1, widestIndentRem / Math.max(1, Math.max(...depths) - shift));
    this.#list.style.setProperty("--level", `${levelRem}rem`);

    const lines = inSight.flatMap((row, offset) => {
      if (!row) return [];
      const line = this.#drawRow(row, first + offset);
      line.style.top = `${top + offset * height}px`;
      line.style.setProperty("--indent", `${(row.depth - shift) * levelRem}rem`);
      return line;
    });
    this.#list.replaceChildren(...lines);
    this.#window.setAttribute("aria-activedescendant", `row-${this.#cursor}`);
  }

  /**
   * @param {Row} row
   * @param {number} index
   */
  #drawRow({ node, depth, name, components, doomed, expanded }, index) {
    const lit = node === this.#litNode;
    // Those that are being visited come first, and the rest give way to them.
    const current = components.filter((type) => lit && this.#litComponents.includes(type));
    const others = components.filter((type) => !current.includes(type));
    const line = element("div", "node", element("span", "name", name));
    line.append(...current.map((type) => element("span", "component current", type)));
    line.append(element("span", "others", ...others.map((type) => element("span", "component", type))));
    if (this.#onFold) line.prepend(element("span", expanded === undefined ? "leaf" : "fold"));

    line.classList.toggle("lit", lit);
    line.classList.toggle("doomed", doomed === true);
    line.classList.toggle("cursor", index === this.#cursor);
    line.id = `row-${index}`;
    line.dataset.row = String(index);
    line.title = [name, ...components].join("\n");
    line.role = "treeitem";
    line.ariaLevel = String(depth + 1);
    line.ariaSelected = String(node === this.#selectedNode);
    if (expanded !== undefined) line.ariaExpanded = String(expanded);
    return line;
  }
}
