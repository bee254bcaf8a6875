// What the page asks of the program, and is told. A request is an object whose `ask` names it. The other end is
// inspector/src/protocol. Nodes go by their IDs.
/** @import { Extent } from "../../formats/page/views/extent.js" */
/** @import { Call, Matrix, Outcome } from "../../formats/page/views/step.js" */

/**
 * @typedef {object} Program The way to it.
 * @property {(request: object) => Promise<string>} ask Rejects with a Refusal.
 * @property {() => Promise<void>} wait Until it is time to look again.
 *
 * @typedef {(request: object) => Promise<any>} Ask The same as `ask`, with the reply parsed.
 *
 * @typedef {{node: string, component: string, field: string}} FieldAddress
 *
 * @typedef {object} TreePanel For `tree`, with `first`, `count`, `search`, `folded` and a node to `reveal`.
 * @property {number} length
 * @property {number} first
 * @property {{node: string, depth: number, name: string, components: string[], doomed: boolean, hasChildren: boolean}[]} rows
 * @property {number} [revealed] That node's row.
 *
 * @typedef {object} PicturePanel
 * @property {number} total How many nodes have a Transform. If there are many, the places are a sample.
 * @property {{node: string, position: number[], name?: string, parent?: string, box?: Extent, radius?: number}[]} places
 *
 * @typedef {object} FieldPanel
 * @property {string} name
 * @property {string} type
 * @property {"line" | "choice" | "switch" | "lanes" | "matrix" | "text" | "none"} editor
 * @property {string[]} values For the last two editors, a summary. `text` asks for the whole.
 * @property {string[]} choices
 *
 * @typedef {object} NodePanel
 * @property {string} node
 * @property {string} name
 * @property {string} path
 * @property {string} parent Its path; empty for the root.
 * @property {{type: string, described: boolean, fields: FieldPanel[]}[]} components
 * @property {{name: string, targets: Cell[], count: number}[]} relations
 * @property {string[]} addable
 *
 * @typedef {{text: string, node?: string}} Cell
 * @typedef {{columns: string[], rows: Cell[][], hasMore: boolean}} QueryPanel For `query`.
 *
 * @typedef {object} TimelinePanel
 * @property {boolean} recording
 * @property {string} failure Why it is not.
 * @property {{oldest: number, position: number, newest: number, oldestFrame: number, newestFrame: number}} [states]
 * @property {{label: string, frame: number}} [undo]
 * @property {{label: string, frame: number}} [redo]
 *
 * @typedef {object} WhyPanel For `why`, with a FieldAddress. If it is unchanged, there is only the oldest frame.
 * @property {"dispatch" | "compound-dispatch" | "outside-handlers" | "untraced" | "manager" | "user" | "program" | "unchanged"} kind
 * @property {number} frame
 * @property {number} [stateBefore]
 * @property {string} before Empty if the component was added.
 * @property {string} system
 * @property {string} hopOne
 * @property {string} hopTwo
 * @property {string} path
 * @property {{hopOne: string, hopTwo: string}[]} [possible] If it was not traced.
 *
 * @typedef {{name: string, enabled: boolean, frames: number, seconds: number}} SystemPanel
 *
 * @typedef {object} View For `view`, with the selected `node` and all that `tree` takes.
 * @property {string} title
 * @property {number} nodes
 * @property {number} frame How many have ended.
 * @property {boolean} paused
 * @property {string} reason For the pause.
 * @property {boolean} editable False in mid-frame.
 * @property {boolean} tracing
 * @property {(FieldAddress & {label: string})[]} watchpoints
 * @property {(Call & Outcome & {node: string}) | null} step The one after which it has paused.
 * @property {TimelinePanel} timeline
 * @property {SystemPanel[]} systems
 * @property {Matrix} matrix
 * @property {TreePanel} tree
 * @property {PicturePanel} picture
 * @property {NodePanel | null} node
 */

/** The program has said why it will not do something, or has not answered. */
export class Refusal extends Error {}

/** The program is in a long frame, or is running none. It has dropped the request. */
export class Busy extends Refusal {}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
