import { byId, counted } from "../views/dom.js";
/** @import { Recording } from "./recording.js" */

/**
 * The title, and a notice of whatever is missing.
 * @param {Recording} recording
 */
export function showHeading({ title, steps, stepsLeftOut, nodesLeftOut, maxNodes }) {
  byId("title").textContent = title;
  if (title) document.title = `${title} - bough explain`;

  const notices = [];
  if (stepsLeftOut > 0) {
    notices.push(`Left out: the last ${counted(stepsLeftOut, "step")}, past the limit of ${counted(steps.length, "step")}.`);
  } else if (steps.length === 0) {
    notices.push("This run has no steps: no system found a component to visit.");
  }
  if (nodesLeftOut > 0) {
    notices.push(`Left out: ${counted(nodesLeftOut, "node")}, past the limit of ${counted(maxNodes, "node")}.`);
  }
  byId("notice").textContent = notices.join(" ");
  byId("notice").hidden = notices.length === 0;
}

/**
 * @param {Recording} recording
 * @param {number} index
 */
export function showPosition({ steps }, index) {
  const hasFrames = steps[steps.length - 1].frame > 0;
  const frame = hasFrames ? `Frame ${steps[index].frame + 1} · ` : "";
  byId("position").textContent = `${frame}Step ${(index + 1).toLocaleString("en")} of ${steps.length.toLocaleString("en")}`;
}
