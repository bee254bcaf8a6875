import { byId, remPixels } from "./dom.js";
import { viewOf } from "./extent.js";
/** @import { Extent, Place } from "./extent.js" */

/** @typedef {(position: number[]) => [number, number]} Projection To pixels. */

const mostLabelled = 15;
const mostLinked = 1000;

/** The nodes as dots at their world positions, each joined to its parent. */
export class PictureView {
  #canvas = /** @type {HTMLCanvasElement} */ (byId("picture"));
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #style = getComputedStyle(document.documentElement);
  #rem = remPixels();
  /** @type {Place[]} */
  #places = [];
  /** @type {Projection} */
  #project = () => [0, 0];

  /** @param {(place: Place) => void} onPick */
  constructor(onPick) {
    this.#canvas.addEventListener("mousedown", ({ offsetX, offsetY, button }) => {
      const place = this.#dotNear(offsetX, offsetY) ?? this.#boxAround(offsetX, offsetY);
      if (place && button === 0) onPick(place);
    });
  }

  /**
   * @param {Place[]} places
   * @param {Extent} extent It has them all.
   * @param {Place["node"] | undefined} node The one to light.
   */
  show(places, extent, node) {
    const view = viewOf(extent);
    const lit = places.find((place) => place.node === node);
    byId("axes").textContent = view.caption;
    this.#rem = remPixels();
    this.#places = places;
    this.#project = this.#projection(extent, view);

    this.#clear();
    for (const place of places) this.#drawBox(place, place === lit);
    if (places.length <= mostLinked) this.#drawLinks();
    this.#drawDots();
    this.#drawLabels([...(lit ? [lit] : []), ...(places.length <= mostLabelled ? places : [])]);
    if (lit) this.#drawLitDot(this.#project(lit.position));

    const where = lit?.position.map((value) => Number(value.toFixed(3))).join(", ");
    this.#canvas.title = lit ? `${lit.name} is at (${where})` : "The nodes' positions";
  }

  /**
   * Of several at one spot, the deepest.
   * @param {number} x
   * @param {number} y
   */
  #dotNear(x, y) {
    let nearest;
    let least = this.#rem;
    for (const place of this.#places) {
      const [dotX, dotY] = this.#project(place.position);
      const distance = Math.hypot(dotX - x, dotY - y);
      if (distance <= least) [nearest, least] = [place, distance];
    }
    return nearest;
  }

  /**
   * The smallest.
   * @param {number} x
   * @param {number} y
   */
  #boxAround(x, y) {
    const around = this.#places.flatMap((place) => {
      const { left, top, width, height } = place.box ? this.#rectangleOf(place.box) : new DOMRect();
      return x > left && x < left + width && y > top && y < top + height ? { place, area: width * height } : [];
    });
    return around.sort((a, b) => a.area - b.area).at(0)?.place;
  }

  /** @param {Extent} box */
  #rectangleOf({ low, high }) {
    const [[x1, y1], [x2, y2]] = [low, high].map(this.#project);
    return new DOMRect(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1));
  }

  /** @param {string} name */
  #colour(name) {
    return this.#style.getPropertyValue(`--${name}`);
  }

  #clear() {
    this.#canvas.width = this.#canvas.clientWidth * devicePixelRatio;
    this.#canvas.height = this.#canvas.clientHeight * devicePixelRatio;
    this.#pen.scale(devicePixelRatio, devicePixelRatio);
  }

  /**
   * Fits the extent into the canvas, at one scale for both axes.
   * @param {Extent} extent
   * @param {ReturnType<typeof viewOf>} view
   * @returns {Projection}
   */
  #projection({ low, high }, { across, upright, up }) {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const fit = Math.min(
      (width - 4 * this.#rem) / (high[across] - low[across]),
      (height - 3 * this.#rem) / (high[upright] - low[upright]),
    );
    const scale = Number.isFinite(fit) && fit > 0 ? fit : 1;
    const centre = low.map((start, axis) => (start + high[axis]) / 2);
    return (position) => [
      width / 2 + scale * (position[across] - centre[across]),
      height / 2 - scale * up * (position[upright] - centre[upright]),
    ];
  }

  /**
   * @param {Place} place
   * @param {boolean} lit
   */
  #drawBox({ box, radius = 0 }, lit) {
    if (!box) return;
    const pen = this.#pen;
    const { left, top, width, height } = this.#rectangleOf(box);
    pen.beginPath();
    pen.roundRect(left, top, width, height, radius && (radius * width) / (box.high[0] - box.low[0]));
    pen.lineWidth = this.#rem / (lit ? 6 : 14);
    pen.strokeStyle = this.#colour(lit ? "ink" : "falls-back");
    pen.stroke();
  }

  #drawLinks() {
    const pen = this.#pen;
    pen.beginPath();
    for (const place of this.#places) {
      if (!place.parent) continue;
      pen.moveTo(...this.#project(place.parent.position));
      pen.lineTo(...this.#project(place.position));
    }
    pen.lineWidth = this.#rem / 8;
    pen.strokeStyle = this.#colour("line");
    pen.stroke();
  }

  #drawDots() {
    const pen = this.#pen;
    const crowded = this.#places.length > mostLinked;
    const radius = this.#rem / (crowded ? 16 : 4.5);
    pen.fillStyle = this.#colour("handled");
    for (const place of this.#places) {
      const [x, y] = this.#project(place.position);
      if (crowded) {
        pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius); // Far quicker than a circle.
      } else {
        pen.beginPath();
        pen.arc(x, y, radius, 0, 2 * Math.PI);
        pen.fill();
      }
    }
  }

  /** @param {[number, number]} point */
  #drawLitDot([x, y]) {
    const pen = this.#pen;
    pen.beginPath();
    pen.arc(x, y, 0.42 * this.#rem, 0, 2 * Math.PI);
    pen.fillStyle = this.#colour("lit");
    pen.strokeStyle = this.#colour("ink");
    pen.lineWidth = this.#rem / 8;
    pen.fill();
    pen.stroke();
  }

  /**
   * Puts each name above its dot or else below it. It is left out where it would cover another,
   * or where its dot has a name already.
   * @param {Place[]} places The most important first.
   */
  #drawLabels(places) {
    const pen = this.#pen;
    const height = 0.85 * this.#rem;
    pen.font = `${height}px ${this.#style.fontFamily}`;
    pen.textBaseline = "middle";
    pen.fillStyle = this.#colour("ink");
    pen.strokeStyle = this.#colour("panel"); // A halo, which keeps lines out of the letters.
    pen.lineWidth = height / 4;
    pen.lineJoin = "round";

    /** @type {{left: number, right: number, y: number, x: number, dotY: number}[]} */
    const taken = [];
    for (const place of places) {
      const [x, dotY] = this.#project(place.position);
      if (taken.some((other) => Math.hypot(other.x - x, other.dotY - dotY) < 1)) continue;
      const width = pen.measureText(place.name).width;
      const left = Math.max(0, Math.min(x - width / 2, this.#canvas.clientWidth - width));
      const right = left + width + height / 2;
      const neighbours = taken.filter((other) => other.left < right && left < other.right);
      const y = [dotY - this.#rem, dotY + this.#rem].find((candidate) =>
        neighbours.every((other) => Math.abs(other.y - candidate) > 1.2 * height),
      );
      if (y === undefined) continue;
      taken.push({ left, right, y, x, dotY });
      pen.strokeText(place.name, left, y);
      pen.fillText(place.name, left, y);
    }
  }
}
