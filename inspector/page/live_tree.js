import { byId, counted } from "../../formats/page/views/dom.js";
import { TreeView } from "../../formats/page/views/tree_view.js";
import { coalesced } from "./pacing.js";
/** @import { Ask, TreePanel, View } from "./protocol.js" */

const spareRows = 40; // On either side of those in sight.

/** The tree of a running program, of which the page has only the part that is in sight. */
export class LiveTree {
  #search = /** @type {HTMLInputElement} */ (byId("search"));
  /** @type {Set<string>} */
  #folded = new Set();
  #toReveal = "";
  #view;
  #fetch;
  #selected = "";
  #lit = { node: "", components: /** @type {string[]} */ ([]) };

  /**
   * @param {Ask} ask
   * @param {(node: string) => void} onPick
   */
  constructor(ask, onPick) {
    // A failure will show at the next look at the whole.
    this.#fetch = coalesced(() => {
      const request = this.request();
      return ask({ ask: "tree", ...request }).then((panel) => this.#showRows(panel, request), () => {});
    });
    this.#view = new TreeView(({ node }) => onPick(String(node)), {
      onScroll: this.#fetch,
      onFold: ({ node }) => {
        if (!this.#folded.delete(String(node))) this.#folded.add(String(node));
        this.#fetch();
      },
    });
    this.#search.addEventListener("input", () => {
      this.#view.reveal(0);
      this.#fetch();
    });
  }

  /** The tree's part of a request. */
  request() {
    const { first, count } = this.#view.inSight;
    return {
      first: Math.max(0, first - spareRows),
      count: count + 2 * spareRows,
      search: this.#search.value.trim(),
      folded: [...this.#folded],
      reveal: this.#toReveal,
    };
  }

  /**
   * Scrolls to a node at the next look.
   * @param {string} node
   */
  reveal(node) {
    this.#toReveal = node;
  }

  /**
   * @param {View} view
   * @param {ReturnType<LiveTree["request"]>} request The one that it answers.
   */
  show({ tree, nodes, node, step }, request) {
    const isNewStep = step?.node && step.node !== this.#lit.node;
    this.#selected = node?.node ?? "";
    this.#lit = step?.node ? step : { node: this.#selected, components: [] };
    byId("node-count").textContent = counted(nodes, "node");
    this.#showRows(tree, request);
    if (isNewStep) {
      this.reveal(step.node);
      this.#fetch();
    }
  }

  /**
   * @param {TreePanel} panel
   * @param {ReturnType<LiveTree["request"]>} request
   */
  #showRows({ length, first, rows, revealed }, { search, reveal }) {
    /** @param {number} index */
    const at = (index) => {
      const row = rows[index - first];
      return row && { ...row, expanded: row.hasChildren && !search ? !this.#folded.has(row.node) : undefined };
    };
    this.#view.show({ length, at }, this.#lit.node, this.#lit.components, this.#selected);
    byId("tree").dataset.empty = length === 0 ? "No node matches." : "";
    if (revealed !== undefined) this.#view.reveal(revealed);
    if (reveal === this.#toReveal) this.#toReveal = "";
  }
}
