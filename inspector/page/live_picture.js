import { byId } from "../../formats/page/views/dom.js";
import { noExtent, widened } from "../../formats/page/views/extent.js";
import { PictureView } from "../../formats/page/views/picture_view.js";
/** @import { Extent, Place } from "../../formats/page/views/extent.js" */
/** @import { PicturePanel } from "./protocol.js" */

/** @param {Extent} extent */
function longestSide({ low, high }) {
  return Math.max(...high.map((end, axis) => end - low[axis]));
}

/** The picture of a running program. Its frame only grows, until the scene has shrunk to a corner of it. */
export class LivePicture {
  #extent = noExtent;
  #view;

  /** @param {(node: string) => void} onPick */
  constructor(onPick) {
    this.#view = new PictureView(({ node }) => onPick(String(node)));
  }

  /**
   * @param {PicturePanel} panel
   * @param {string} litNode
   */
  show({ total, places: sent }, litNode) {
    /** @type {Place[]} */
    const places = sent.map((place) => ({ ...place, name: place.name ?? "", parent: undefined }));
    const byNode = new Map(places.map((place) => [place.node, place]));
    places.forEach((place, index) => (place.parent = byNode.get(sent[index].parent ?? "")));

    const tight = widened(noExtent, places);
    const wide = widened(this.#extent, places);
    this.#extent = longestSide(wide) > 4 * longestSide(tight) && places.length > 1 ? tight : wide;
    byId("picture-panel").hidden = total === 0;
    this.#view.show(places, this.#extent, litNode);
    const [shown, all] = [places.length, total].map((count) => count.toLocaleString("en"));
    byId("sampled").textContent = places.length < total ? `(${shown} of ${all} nodes)` : "";
  }

  reset() {
    this.#extent = noExtent;
  }
}
