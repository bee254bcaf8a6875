// Where the nodes are in the world, and from which side to look at them.
import { Timeline } from "./timeline.js";
/** @import { Recording } from "./recording.js" */
/** @import { Row } from "./timeline.js" */

/**
 * @typedef {object} Place
 * @property {number} node
 * @property {string} name
 * @property {number[]} position X, Y and Z.
 * @property {number[]} world The whole matrix.
 * @property {Place} [parent] The nearest ancestor that has a position.
 *
 * @typedef {{low: number[], high: number[]}} Extent
 */

const mostSamples = 60;

/**
 * The product of two affine matrices, each of four columns of three.
 * @param {number[]} a
 * @param {number[]} b
 */
function multiply(a, b) {
  return b.map((_, index) => {
    const row = index % 3;
    const column = index - row;
    const translation = column === 9 ? a[9 + row] : 0;
    return a[row] * b[column] + a[3 + row] * b[column + 1] + a[6 + row] * b[column + 2] + translation;
  });
}

/**
 * The nodes that have a Transform and a finite position.
 * @param {Row[]} rows
 */
export function placesOf(rows) {
  /** @type {(Place | undefined)[]} */
  const nearestAtDepth = [];
  const places = [];
  for (const { node, depth, state } of rows) {
    const parent = depth > 0 ? nearestAtDepth[depth - 1] : undefined;
    nearestAtDepth[depth] = parent;
    if (!state.matrix) continue;

    const world = parent ? multiply(parent.world, state.matrix) : state.matrix;
    const place = { node, name: state.name, position: world.slice(9), world, parent };
    nearestAtDepth[depth] = place;
    if (place.position.every(Number.isFinite)) places.push(place);
  }
  return places;
}

/**
 * @param {Extent} extent
 * @param {Place[]} places
 * @returns {Extent}
 */
export function widened(extent, places) {
  return {
    low: extent.low.map((low, axis) => places.reduce((a, place) => Math.min(a, place.position[axis]), low)),
    high: extent.high.map((high, axis) => places.reduce((a, place) => Math.max(a, place.position[axis]), high)),
  };
}

/**
 * The box around the whole run, from a sample of its steps, so that the picture holds still.
 * There is none if no node ever has a position.
 * @param {Recording} recording
 */
export function extentOfRun(recording) {
  const moving = recording.changes.flatMap((changes, step) => (changes.some((c) => c.state?.matrix) ? step : []));
  const stride = Math.ceil(moving.length / mostSamples);
  const samples = moving.filter((_, index) => (moving.length - 1 - index) % stride === 0);

  const timeline = new Timeline(recording);
  let extent = { low: Array(3).fill(Infinity), high: Array(3).fill(-Infinity) };
  for (const step of [-1, ...samples]) {
    timeline.seek(step);
    extent = widened(extent, placesOf(timeline.rows));
  }
  return Number.isFinite(extent.low[0]) ? extent : undefined;
}

/**
 * The two axes of most spread. Y is up if it is one of them; otherwise the view is from above.
 * @param {Extent} extent
 */
export function viewOf({ low, high }) {
  const [x, y, z] = high.map((end, axis) => end - low[axis]);
  if (z <= x && z <= y) return { across: 0, upright: 1, up: 1, caption: "X to the right, Y up" };
  if (y <= x) return { across: 0, upright: 2, up: -1, caption: "X to the right, Z down" };
  return { across: 2, upright: 1, up: 1, caption: "Z to the right, Y up" };
}
