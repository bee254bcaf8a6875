/** @import { Row } from "../views/tree_view.js" */
/** @import { Change, NodeState, Recording } from "./recording.js" */

/** @typedef {Row & {node: number, state: NodeState}} RecordedRow */

/** The scene as any step left it. It gets there by applying changes, or by undoing them. */
export class Timeline {
  /** @type {(NodeState | undefined)[]} */
  #states = [];
  /** @type {Change[][]} For each step that has been applied, what undoes it. */
  #undo = [];
  /** @type {RecordedRow[] | undefined} */
  #rows;
  #changes;

  /** @param {Recording} recording */
  constructor(recording) {
    this.#changes = recording.changes;
    this.#apply(recording.nodes);
  }

  /** @param {number} step An index, or -1 for the scene before the run. */
  seek(step) {
    while (this.#undo.length <= step) this.#undo.push(this.#apply(this.#changes[this.#undo.length]));
    while (this.#undo.length > step + 1) this.#apply(this.#undo.pop() ?? []);
  }

  /** The nodes in pre-order. It is the same array until the scene changes. */
  get rows() {
    return (this.#rows ??= this.#listRows());
  }

  /**
   * Returns the changes that undo these.
   * @param {Change[]} changes
   */
  #apply(changes) {
    /** @type {Change[]} */
    const undo = [];
    for (const { node, state } of changes) {
      undo.push({ node, state: this.#states[node] });
      this.#states[node] = state;
      this.#rows = undefined;
    }
    return undo.reverse();
  }

  #listRows() {
    /** @type {RecordedRow[][]} */
    const children = this.#states.map(() => []);
    /** @type {RecordedRow[]} */
    const pending = [];
    this.#states.forEach((state, node) => {
      if (!state) return;
      const siblings = state.parent === undefined ? pending : children[state.parent];
      siblings.push({ node, depth: 0, name: state.name, components: state.components, doomed: state.doomed, state });
    });

    const rows = [];
    for (let row = pending.pop(); row; row = pending.pop()) {
      rows.push(row);
      const lastFirst = children[row.node].sort((a, b) => b.state.rank - a.state.rank);
      let unnamed = lastFirst.filter((child) => !child.name).length;
      for (const child of lastFirst) {
        child.depth = row.depth + 1;
        child.name ||= `[${--unnamed}]`; // As a path spells it.
        pending.push(child);
      }
    }
    return rows;
  }
}
