// The box around what a picture shows, and from which side to look at it.

/**
 * @typedef {{low: number[], high: number[]}} Extent
 *
 * @typedef {object} Place A node in the world.
 * @property {number | string} node
 * @property {string} name
 * @property {number[]} position X, Y and Z.
 * @property {Place} [parent] The nearest ancestor that has a position.
 * @property {Extent} [box] Around its collider or its mesh.
 * @property {number} [radius] Of the box's corners.
 */

/** @type {Extent} */
export const noExtent = { low: Array(3).fill(Infinity), high: Array(3).fill(-Infinity) };

/**
 * @param {Extent} extent
 * @param {Place[]} places
 * @returns {Extent}
 */
export function widened(extent, places) {
  const points = places.flatMap(({ position, box }) => (box ? [position, box.low, box.high] : [position]));
  return {
    low: extent.low.map((low, axis) => points.reduce((least, point) => Math.min(least, point[axis]), low)),
    high: extent.high.map((high, axis) => points.reduce((most, point) => Math.max(most, point[axis]), high)),
  };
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
