// What PageRecorder writes into the page.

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
 * @property {string} before Empty if the call added the component.
 * @property {string} [after] Only if it changed.
 *
 * @typedef {object} Step
 * @property {number} call An index into `calls`.
 * @property {number} frame From 0.
 * @property {number} [node] Its index, if the page shows it.
 * @property {string} path
 * @property {Field[]} [fields]
 * @property {boolean} [pruned]
 * @property {boolean} [stopped]
 * @property {boolean} [threw]
 * @property {string[]} [created]
 * @property {string[]} [edits]
 *
 * @typedef {object} NodeState
 * @property {number} [parent]
 * @property {number} rank Orders siblings.
 * @property {string} name
 * @property {string[]} components
 * @property {number[]} [matrix] Four columns of three, to the parent's space.
 * @property {boolean} [doomed]
 *
 * @typedef {{node: number, state?: NodeState}} Change Without a state, the node is gone.
 *
 * @typedef {object} Matrix
 * @property {string[]} components
 * @property {string[]} systems
 * @property {{dispatch: Dispatch, text: string}[][]} cells By component, then by system.
 *
 * @typedef {object} Recording
 * @property {string} title
 * @property {Matrix} matrix
 * @property {Change[]} nodes The scene before the first step.
 * @property {Call[]} calls
 * @property {Step[]} steps
 * @property {Change[][]} changes What each step did to the scene.
 * @property {number} stepsLeftOut
 * @property {number} nodesLeftOut
 * @property {number} maxNodes
 */

/** @returns {Recording} */
export function readRecording() {
  return JSON.parse(document.getElementById("recording")?.textContent ?? "");
}

/**
 * Whether a handler ran in this step, or anything else came of it.
 * @param {Step} step
 * @param {Call} call
 */
export function isEventful(step, call) {
  if (step.pruned || step.stopped || step.threw || step.created || step.edits) return true;
  if (step.fields?.some((field) => field.after !== undefined)) return true;
  return call.kind !== "enter" && call.kind !== "leave" && call.dispatch !== "skipped";
}
