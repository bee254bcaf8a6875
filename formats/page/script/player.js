import { isEventful } from "./recording.js";
/** @import { Recording } from "./recording.js" */

const mostTicksPerSecond = 20;

/** Which step is the current one, and the ways of getting to another. */
export class Player {
  index = 0;
  handlersOnly = false;
  #stepsPerSecond = 1;
  /** @type {number | undefined} */
  #timer;
  #recording;
  #onChange;

  /**
   * @param {Recording} recording
   * @param {() => void} onChange
   */
  constructor(recording, onChange) {
    this.#recording = recording;
    this.#onChange = onChange;
  }

  get count() {
    return this.#recording.steps.length;
  }

  get playing() {
    return this.#timer !== undefined;
  }

  /** @param {number} stepsPerSecond */
  set speed(stepsPerSecond) {
    this.#stepsPerSecond = stepsPerSecond;
    if (this.playing) this.#startTimer();
  }

  /**
   * Where that many steps lead, backwards if negative.
   * @param {number} steps
   */
  indexAfter(steps) {
    const direction = Math.sign(steps);
    let reached = this.index;
    let left = Math.abs(steps);
    for (let next = reached + direction; left > 0 && next >= 0 && next < this.count; next += direction) {
      if (!this.#stopsAt(next)) continue;
      reached = next;
      left -= 1;
    }
    return reached;
  }

  /**
   * Pauses there.
   * @param {number} index
   */
  goTo(index) {
    this.#stopTimer();
    this.index = Math.max(0, Math.min(index, this.count - 1));
    this.#onChange();
  }

  /** @param {number} steps */
  move(steps) {
    this.goTo(this.indexAfter(steps));
  }

  /**
   * To that node's next step, or else to its first.
   * @param {number | string} node
   */
  goToNode(node) {
    const own = this.#recording.steps.flatMap((step, index) => (step.node === node && this.#stopsAt(index) ? index : []));
    const found = own.find((index) => index > this.index) ?? own.at(0);
    if (found !== undefined) this.goTo(found);
  }

  /** At the end, it plays again from the start. */
  playOrPause() {
    if (this.playing) {
      this.#stopTimer();
    } else {
      if (this.indexAfter(1) === this.index) this.index = 0;
      this.#startTimer();
    }
    this.#onChange();
  }

  /** @param {number} index */
  #stopsAt(index) {
    const step = this.#recording.steps[index];
    return !this.handlersOnly || isEventful(step, this.#recording.calls[step.call]);
  }

  #startTimer() {
    this.#stopTimer();
    const ticksPerSecond = Math.min(this.#stepsPerSecond, mostTicksPerSecond);
    this.#timer = setInterval(() => {
      this.index = this.indexAfter(this.#stepsPerSecond / ticksPerSecond);
      if (this.indexAfter(1) === this.index) this.#stopTimer();
      this.#onChange();
    }, 1000 / ticksPerSecond);
  }

  #stopTimer() {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
