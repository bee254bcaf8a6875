import { fromAddress, keepInAddress } from "../../formats/page/views/address.js";
import { byId, element } from "../../formats/page/views/dom.js";
import { MatrixView } from "../../formats/page/views/matrix_view.js";
import { showStack } from "../../formats/page/views/stack_view.js";
import { connectTheme } from "../../formats/page/views/theme.js";
import { showValues } from "../../formats/page/views/values_view.js";
import { LivePicture } from "./live_picture.js";
import { LiveTree } from "./live_tree.js";
import { NodeView } from "./node_view.js";
import { coalesced, sleep } from "./pacing.js";
import { Busy, messageOf, Refusal } from "./protocol.js";
import { connectQuery } from "./query_view.js";
import { SystemsView } from "./systems_view.js";
import { TransportControls } from "./transport_controls.js";
import { WhyView } from "./why_view.js";
/** @import { Program, View } from "./protocol.js" */

/** Keeps the panels in step with a program. All that it knows it has asked for, so a reload loses nothing. */
export class InspectorPage {
  #program;
  /** @type {Promise<unknown>} */
  #lastRequest = Promise.resolve();
  #commandsSent = 0;
  #selected = fromAddress("node");
  #notices = { trouble: "", refusal: "", reason: "", recording: "" };
  #title = "";

  /** @param {object} request */
  #ask = async (request) => JSON.parse(await this.#send(request));

  /** @param {object} request */
  #command = async (request) => {
    this.#commandsSent += 1;
    this.#notify({ refusal: await this.#send(request).then(() => "", messageOf) });
    await this.refresh();
  };

  /** @param {string} node */
  #select = (node) => {
    this.#selected = node;
    keepInAddress("node", node);
    this.#tree.reveal(node);
    this.refresh();
  };

  #tree = new LiveTree(this.#ask, this.#select);
  #picture = new LivePicture(this.#select);
  #matrix = new MatrixView();
  #systems = new SystemsView(this.#command);
  #controls = new TransportControls(this.#command);
  #why = new WhyView(this.#ask, this.#command);
  #node = new NodeView({
    ask: this.#ask,
    select: this.#select,
    edit: async (edit) => {
      this.#commandsSent += 1;
      const before = this.#selected;
      const { node } = await this.#ask({ ask: "edit", ...edit });
      // Leaving a field sends it, and that may have been a click on another node.
      if (node !== before && "node" in edit && edit.node === this.#selected) this.#select(node);
      else this.refresh();
    },
    choose: (field) => {
      this.#why.chosen = field;
      this.refresh();
    },
  });

  /** @param {Program} program */
  constructor(program) {
    this.#program = program;
    this.#tree.reveal(this.#selected);
    byId("save").addEventListener("click", () => this.#save());
    connectQuery(this.#ask, this.#select);
    connectTheme(this.refresh);
    addEventListener("resize", this.refresh);
  }

  /** For as long as the page is open. */
  async follow() {
    for (;;) {
      await this.refresh();
      await this.#program.wait().catch(() => sleep(1000));
    }
  }

  /** For when the program has another scene. */
  startAgain() {
    this.#picture.reset();
    this.#matrix = new MatrixView();
    this.#systems = new SystemsView(this.#command);
    this.#select("");
  }

  /** It never rejects. */
  refresh = coalesced(async () => {
    const [node, tree, commandsSent] = [this.#selected, this.#tree.request(), this.#commandsSent];
    try {
      const view = await this.#ask({ ask: "view", node, ...tree });
      this.#notify({ trouble: "" });
      // A view from before a click would flip its switch back for a moment.
      if (commandsSent !== this.#commandsSent || node !== this.#selected) return;
      this.#tree.show(view, tree);
      await this.#show(view);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#notify({ trouble: error.message });
    }
  });

  /** @param {View} view */
  async #show(view) {
    const { title, step, matrix, reason, timeline } = view;
    this.#title = byId("title").textContent = title;
    document.title = [title, "bough inspect"].filter(Boolean).join(" - ");
    this.#notify({
      reason: reason && `Paused: ${reason}`,
      recording: timeline.failure && `There is no rewinding or undo: ${timeline.failure}`,
    });
    byId("stack-panel").hidden = !step;
    if (step) {
      showStack(step, step);
      showValues(step, step);
    }
    this.#controls.show(view);
    this.#systems.show(view);
    this.#matrix.show(matrix, new Set(matrix.components), step ?? undefined);
    this.#node.show(view, this.#selected, this.#why.chosen);
    this.#picture.show(view.picture, step?.node || this.#selected);
    await this.#why.show(view);
  }

  /**
   * One at a time, so that they take effect in their order.
   * @param {object} request
   */
  #send(request) {
    const reply = this.#lastRequest.then(async () => {
      for (;;) {
        try {
          return await this.#program.ask(request);
        } catch (error) {
          if (!(error instanceof Busy)) throw error;
          this.#notify({ trouble: error.message });
        }
      }
    });
    this.#lastRequest = reply.catch(() => {});
    return reply;
  }

  /** @param {Record<string, string>} notices */
  #notify(notices) {
    const text = [...new Set(Object.values(Object.assign(this.#notices, notices)))].filter(Boolean).join("\n");
    if (byId("notice").textContent !== text) byId("notice").textContent = text;
    byId("notice").hidden = !text;
  }

  async #save() {
    try {
      const link = element("a", "");
      link.href = URL.createObjectURL(new Blob([await this.#send({ ask: "save" })], { type: "application/json" }));
      link.download = `${this.#title.replace(/\.[^.]*$/, "") || "scene"}.json`;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
      this.#notify({ refusal: "" });
    } catch (error) {
      this.#notify({ refusal: messageOf(error) });
    }
  }
}
