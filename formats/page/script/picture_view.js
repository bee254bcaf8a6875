import { byId } from "./dom.js";
import { extentOfRun, placesOf, viewOf, widened } from "./positions.js";
/** @import { Extent, Place } from "./positions.js" */
/** @import { Recording } from "./recording.js" */
/** @import { Row } from "./timeline.js" */

/** @typedef {(place: Place) => [number, number]} Projection To pixels. */

const mostLabelled = 15;
const mostLinked = 1000;

/** The nodes as dots at their world positions, each joined to its parent. */
export class PictureView {
  #canvas = /** @type {HTMLCanvasElement} */ (byId("picture"));
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #style = getComputedStyle(document.documentElement);
  #extent;
  #view;
  /** @type {Row[]} */
  #rows = [];
  /** @type {Place[]} */
  #places = [];

  /** @param {Recording} recording */
  constructor(recording) {
    this.#extent = extentOfRun(recording);
    this.#view = this.#extent && viewOf(this.#extent);
    byId("picture-panel").hidden = !this.#view;
    byId("axes").textContent = this.#view?.caption ?? "";
  }

  /**
   * @param {Row[]} rows
   * @param {number | undefined} node The one to light.
   */
  show(rows, node) {
    if (!this.#extent || !this.#view) return;
    if (rows !== this.#rows) this.#places = placesOf(rows);
    this.#rows = rows;
    const lit = this.#places.find((place) => place.node === node);

    this.#clear();
    const project = this.#projection(widened(this.#extent, this.#places), this.#view);
    if (this.#places.length <= mostLinked) this.#drawLinks(project);
    this.#drawDots(project);
    this.#drawLabels(project, [...(lit ? [lit] : []), ...(this.#places.length <= mostLabelled ? this.#places : [])]);
    if (lit) this.#drawLitDot(project(lit));

    const where = lit?.position.map((value) => Number(value.toFixed(3))).join(", ");
    this.#canvas.title = lit ? `${lit.name} is at (${where})` : "The nodes' positions";
  }

  get #rem() {
    return parseFloat(this.#style.fontSize);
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
    const scale = Number.isFinite(fit) ? fit : 1;
    const centre = low.map((start, axis) => (start + high[axis]) / 2);
    return ({ position }) => [
      width / 2 + scale * (position[across] - centre[across]),
      height / 2 - scale * up * (position[upright] - centre[upright]),
    ];
  }

  /** @param {Projection} project */
  #drawLinks(project) {
    const pen = this.#pen;
    pen.beginPath();
    for (const place of this.#places) {
      if (!place.parent) continue;
      pen.moveTo(...project(place.parent));
      pen.lineTo(...project(place));
    }
    pen.lineWidth = this.#rem / 8;
    pen.strokeStyle = this.#colour("line");
    pen.stroke();
  }

  /** @param {Projection} project */
  #drawDots(project) {
    const pen = this.#pen;
    const crowded = this.#places.length > mostLinked;
    const radius = this.#rem / (crowded ? 16 : 4.5);
    pen.fillStyle = this.#colour("handled");
    for (const place of this.#places) {
      const [x, y] = project(place);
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
   * @param {Projection} project
   * @param {Place[]} places The most important first.
   */
  #drawLabels(project, places) {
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
      const [x, dotY] = project(place);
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
