// Where the nodes of a recording are in the world.
import { noExtent, widened } from "../views/extent.js";
import { Timeline } from "./timeline.js";
/** @import { Place } from "../views/extent.js" */
/** @import { Recording } from "./recording.js" */
/** @import { RecordedRow } from "./timeline.js" */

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
 * @param {RecordedRow[]} rows
 */
export function placesOf(rows) {
  /** @type {((Place & {world: number[]}) | undefined)[]} */
  const nearestAtDepth = [];
  const places = [];
  for (const { node, depth, name, state } of rows) {
    const parent = depth > 0 ? nearestAtDepth[depth - 1] : undefined;
    nearestAtDepth[depth] = parent;
    if (!state.matrix) continue;

    const world = parent ? multiply(parent.world, state.matrix) : state.matrix;
    const place = { node, name, position: world.slice(9), world, parent };
    nearestAtDepth[depth] = place;
    if (place.position.every(Number.isFinite)) places.push(place);
  }
  return places;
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
  let extent = noExtent;
  for (const step of [-1, ...samples]) {
    timeline.seek(step);
    extent = widened(extent, placesOf(timeline.rows));
  }
  return Number.isFinite(extent.low[0]) ? extent : undefined;
}
