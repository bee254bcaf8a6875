import { byId, codeElement, Drawn, element } from "../../formats/page/views/dom.js";
import { stackItems } from "../../formats/page/views/stack_view.js";
import { valueElement } from "../../formats/page/views/values_view.js";
import { button } from "./field_editors.js";
import { messageOf } from "./protocol.js";
/** @import { Ask, FieldAddress, View, WhyPanel } from "./protocol.js" */

/**
 * @param {FieldAddress} a
 * @param {FieldAddress} b
 */
function isSameField(a, b) {
  return a.node === b.node && a.component === b.component && a.field === b.field;
}

/** @param {WhyPanel} why */
function whoAndWhen({ kind, frame, system }) {
  const after = frame === 0 ? "before the first frame" : `after frame ${frame}`;
  if (kind === "user") return `by you, ${after}`;
  if (kind === "program") return `by the program itself, ${after}`;
  return `in frame ${frame} by ${system}`;
}

/** @param {WhyPanel} why */
function callsOf({ kind, system, hopOne, hopTwo, path, possible = [] }) {
  if (kind === "user" || kind === "program") return [];
  if (kind === "untraced") {
    const note = "Trace was off in that frame, so the exact call is not known.";
    const hops = possible.map((hop) => element("li", "", codeElement([hop.hopOne, hop.hopTwo].filter(Boolean).join(" → "))));
    const lead = hops.length > 0 ? " At this node, the system makes these calls:" : "";
    return [element("p", "faint", note + lead), element("ol", "stack", ...hops)];
  }
  const inner = kind === "compound-dispatch" ? [element("p", "faint", "Or by a visit made from inside this one, such as that of a member.")] : [];
  if (!hopOne) {
    const caption = kind.endsWith("dispatch") ? `One call, at ${path}` : "Outside any handler";
    return [element("ol", "stack", element("li", "lit", element("small", "", caption), codeElement(hopTwo))), ...inner];
  }
  const call = { kind: /** @type {const} */ ("visit"), system, nesting: 0, components: [], hopOne, hopTwo, reason: "" };
  return [element("ol", "stack", ...stackItems(path, { ...call, dispatch: hopTwo ? "handled" : "skipped" })), ...inner];
}

/** The last write to the chosen field, and the fields at whose change the run pauses. */
export class WhyView {
  /** @type {FieldAddress | undefined} */
  chosen;
  #watch = /** @type {HTMLInputElement} */ (byId("watch"));
  #asked = new Drawn();
  #drawnWatchpoints = new Drawn();
  /** @type {number | undefined} */
  #stateBefore;
  #ask;
  #command;

  /**
   * @param {Ask} ask
   * @param {(request: object) => unknown} command
   */
  constructor(ask, command) {
    this.#ask = ask;
    this.#command = command;
    this.#watch.addEventListener("change", () => command({ ask: "watch", ...this.chosen, on: this.#watch.checked }));
    byId("go-before").addEventListener("click", () => command({ ask: "go-to", state: this.#stateBefore }));
  }

  /** @param {View} view */
  async show({ node, watchpoints, paused, step, editable, timeline }) {
    const chosen = this.chosen?.node === node?.node ? this.chosen : undefined;
    const component = node?.components.find(({ type }) => type === chosen?.component);
    const fields = component?.fields.filter(({ name }) => !chosen?.field || `${chosen.field}.`.startsWith(`${name}.`));
    byId("why-field").textContent = chosen ? [chosen.component, chosen.field].filter(Boolean).join(".") : "";
    byId("why-actions").hidden = !chosen;
    this.#watch.checked = watchpoints.some((watchpoint) => chosen && isSameField(watchpoint, chosen));
    this.#showWatchpoints(watchpoints);

    // The search may be long, so a value that stands still is not asked about again while the run goes on.
    const moment = paused ? [timeline.states, step] : timeline.recording;
    if (this.#asked.differsFrom(chosen, fields, moment)) {
      byId("why").replaceChildren(...(await this.#explain(chosen, fields?.length === 1 ? fields[0].type : "")));
    }
    byId("go-before").toggleAttribute("disabled", !editable || this.#stateBefore === undefined);
  }

  /**
   * @param {FieldAddress | undefined} chosen
   * @param {string} type
   */
  async #explain(chosen, type) {
    if (!chosen) return [element("p", "faint", "Click a field's name to see who wrote it.")];
    try {
      /** @type {WhyPanel} */
      const why = await this.#ask({ ask: "why", ...chosen });
      this.#stateBefore = why.stateBefore;
      if (why.kind === "unchanged") {
        const start = why.frame === 0 ? "the start" : `frame ${why.frame}`;
        return [element("p", "", `It has not changed since ${start}, where the recording begins.`)];
      }
      const sentence = element("p", "", `${why.before ? "Written" : "Added"} ${whoAndWhen(why)}.`);
      if (why.before) sentence.append(" Before, it was ", element("code", "", valueElement(type, why.before)));
      return [sentence, ...callsOf(why)];
    } catch (error) {
      this.#stateBefore = undefined;
      return [element("p", "error", messageOf(error))];
    }
  }

  /** @param {View["watchpoints"]} watchpoints */
  #showWatchpoints(watchpoints) {
    if (!this.#drawnWatchpoints.differsFrom(watchpoints)) return;
    const items = watchpoints.map((watchpoint) => {
      const forget = button("Forget", () => this.#command({ ask: "watch", ...watchpoint, on: false }));
      return element("li", "line", `Pauses when ${watchpoint.label} changes`, forget);
    });
    byId("watchpoints").replaceChildren(...items);
  }
}
