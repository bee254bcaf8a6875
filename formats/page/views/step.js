// What both pages are told of the dispatch.

/**
 * @typedef {"handled" | "falls-back" | "skipped"} Dispatch
 *
 * @typedef {object} Call What was called and why, which many steps share.
 * @property {"enter" | "visit" | "entity" | "leave" | "edits"} kind
 * @property {string} system
 * @property {number} nesting How many earlier steps had not returned yet.
 * @property {string[]} components
 * @property {string} hopOne
 * @property {string} hopTwo
 * @property {Dispatch} dispatch
 * @property {string} reason
 * @property {boolean} [described]
 *
 * @typedef {object} Field
 * @property {string} component
 * @property {string} name
 * @property {string} type
 * @property {string} before Empty if the call added the component.
 * @property {string} [after] Only if it changed.
 *
 * @typedef {object} Outcome What came of one call.
 * @property {string} path
 * @property {Field[]} [fields]
 * @property {boolean} [pruned]
 * @property {boolean} [stopped]
 * @property {boolean} [threw]
 * @property {string[]} [created]
 * @property {string[]} [edits]
 *
 * @typedef {object} Matrix
 * @property {string[]} components
 * @property {string[]} systems
 * @property {{dispatch: Dispatch, text: string}[][]} cells By component, then by system.
 */

/**
 * Whether it is work that a system did outside any handler, as in `on_update`.
 * @param {Call} call
 */
export function isOutsideHandlers(call) {
  return call.kind === "edits" && call.hopTwo !== "" && call.reason === "";
}
