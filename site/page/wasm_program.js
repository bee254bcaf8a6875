import { sleep } from "../../inspector/page/pacing.js";
import { Refusal } from "../../inspector/page/protocol.js";
/** @import { Bough } from "./bough.js" */

/** @typedef {{samples: {name: string, summary: string, systems: string[]}[], systems: string[]}} Catalogue */

const framesPerSecond = 60;

/** The WebAssembly build, as the Program of the inspector's page. */
export class WasmProgram {
  #bough;
  #hasRun = false;

  /** @param {Bough} bough */
  constructor(bough) {
    this.#bough = bough;
    bough.FS.mkdir("/files");
    bough.FS.chdir("/files");
    this.#runFrames();
  }

  /** @returns {Catalogue} */
  get catalogue() {
    return JSON.parse(this.#call("bough_catalogue"));
  }

  /**
   * Returns the warnings, or throws a Refusal.
   * @param {string[]} words As for `bough inspect`.
   * @param {File[]} files All that those may lead to.
   */
  async open(words, files) {
    const contents = new Map();
    for (const file of files) contents.set(file.name, new Uint8Array(await file.arrayBuffer()));
    for (const [name, bytes] of contents) this.#bough.FS.writeFile(name, bytes);
    try {
      return this.#call("bough_open", JSON.stringify(words));
    } finally {
      for (const name of contents.keys()) this.#bough.FS.unlink(name);
    }
  }

  /** @param {object} request */
  async ask(request) {
    return this.#call("bough_ask", JSON.stringify(request));
  }

  /** Nothing changes by itself during a pause, and to look may take a whole frame. */
  async wait() {
    do await sleep(40);
    while (!this.#hasRun);
    this.#hasRun = false;
  }

  async #runFrames() {
    for (let due = performance.now(); ; due = Math.max(due + 1000 / framesPerSecond, performance.now())) {
      await sleep(due - performance.now());
      this.#hasRun = this.#bough.ccall("bough_tick", "boolean") || this.#hasRun;
    }
  }

  /**
   * @param {string} name
   * @param {string[]} texts
   */
  #call(name, ...texts) {
    const reply = this.#bough.ccall(name, "string", texts.map(() => "string"), texts);
    if (reply.startsWith("!")) throw new Refusal(reply.slice(1));
    return reply.slice(1);
  }
}
