// What PageRecorder writes into the page.

/** @import { Call, Matrix, Outcome } from "../views/step.js" */

/**
 * @typedef {object} Moment
 * @property {number} call An index into `calls`.
 * @property {number} frame From 0.
 * @property {number} [node] Its index, if the page shows it.
 *
 * @typedef {Moment & Outcome} Step
 *
 * @typedef {object} NodeState
 * @property {number} [parent]
 * @property {number} rank Orders siblings.
 * @property {string} name Empty if it has none.
 * @property {string[]} components
 * @property {number[]} [matrix] Four columns of three, to the parent's space.
 * @property {boolean} [doomed]
 *
 * @typedef {{node: number, state?: NodeState}} Change Without a state, the node is gone.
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
