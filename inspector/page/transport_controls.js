import { byId, isKeyTaken } from "../../formats/page/views/dom.js";
import { coalesced } from "./pacing.js";
/** @import { View } from "./protocol.js" */

/** @param {string} id */
function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {View} view */
function positionText({ paused, editable, frame, timeline: { states } }) {
  const number = (editable ? frame : frame + 1).toLocaleString("en");
  if (!paused) return `Running · Frame ${number}`;
  if (!editable) return `Paused inside frame ${number}, read only`;
  const newest = states && states.newestFrame > frame ? ` of ${states.newestFrame.toLocaleString("en")}` : "";
  return `Paused · Frame ${number}${newest}`;
}

/** Pausing, stepping, the timeline, and undo. */
export class TransportControls {
  #scrubber = inputById("scrubber");
  #isDragging = false;
  #isSeeking = false;
  #paused = false;

  /** @param {(request: object) => Promise<void>} command */
  constructor(command) {
    /** @type {Record<string, () => string>} */
    const requests = {
      play: () => (this.#paused ? "resume" : "pause"),
      "step-frame": () => "step-frame",
      "step-dispatch": () => (inputById("handlers-only").checked ? "step-handler" : "step-dispatch"),
      undo: () => "undo",
      redo: () => "redo",
    };
    for (const [id, ask] of Object.entries(requests)) byId(id).addEventListener("click", () => command({ ask: ask() }));
    for (const ask of ["record", "trace"]) {
      byId(ask).addEventListener("change", () => command({ ask, on: inputById(ask).checked }));
    }
    this.#connectScrubber(command);
    this.#connectKeys();
  }

  /** @param {View} view */
  show(view) {
    const { paused, editable, tracing, timeline } = view;
    const { states } = timeline;
    this.#paused = paused;
    byId("position").textContent = positionText(view);
    byId("play").textContent = paused ? "Resume" : "Pause";
    inputById("record").checked = timeline.recording;
    inputById("trace").checked = tracing;

    const enabled = {
      record: true,
      scrubber: states,
      back: states && states.position > states.oldest,
      forward: states && states.position < states.newest,
      undo: timeline.undo,
      redo: timeline.redo,
    };
    for (const [id, isEnabled] of Object.entries(enabled)) byId(id).toggleAttribute("disabled", !editable || !isEnabled);
    for (const id of /** @type {const} */ (["undo", "redo"])) {
      const edit = timeline[id];
      byId(id).title = edit ? `${byId(id).textContent} "${edit.label}", and go to frame ${edit.frame}` : "";
    }
    if (!states || this.#isDragging || this.#isSeeking) return;
    Object.assign(this.#scrubber, { min: states.oldest, max: states.newest, value: states.position });
    this.#scrubber.title = `Frames ${states.oldestFrame} to ${states.newestFrame}`;
  }

  /** @param {(request: object) => Promise<void>} command */
  #connectScrubber(command) {
    const scrubber = this.#scrubber;
    const seek = coalesced(async () => {
      const state = scrubber.valueAsNumber;
      await command({ ask: "go-to", state });
      if (state === scrubber.valueAsNumber) this.#isSeeking = false;
    });
    /** @param {number} steps */
    const seekBy = (steps) => () => {
      scrubber.valueAsNumber += steps;
      this.#isSeeking = true;
      seek();
    };
    scrubber.addEventListener("input", seekBy(0));
    byId("back").addEventListener("click", seekBy(-1));
    byId("forward").addEventListener("click", seekBy(1));
    scrubber.addEventListener("pointerdown", () => (this.#isDragging = true));
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (this.#isDragging = false));
  }

  #connectKeys() {
    /** @type {Record<string, string | undefined>} */
    const buttons = {
      " ": "play", f: "step-frame", d: "step-dispatch", h: "handlers-only", t: "theme",
      arrowleft: "back", arrowright: "forward",
    };
    document.addEventListener("keydown", (event) => {
      const id = buttons[event.key.toLowerCase()];
      if (!id || isKeyTaken(event) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      byId(id).click();
    });
  }
}
