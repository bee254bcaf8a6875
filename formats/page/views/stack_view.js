import { byId, codeElement, element } from "./dom.js";
/** @import { Call, Outcome } from "./step.js" */

/** @typedef {{caption: string, code: string, look?: "lit" | "skipped"}} StackFrame */

/**
 * The calls that the traversal made, outermost first.
 * @param {Call} call
 * @returns {StackFrame[]}
 */
function framesOf({ kind, hopOne, hopTwo, dispatch, components, reason }) {
  /** @type {StackFrame} */
  const last = dispatch === "skipped"
    ? { caption: "", code: "no handler: skipped", look: "skipped" }
    : { caption: "", code: hopTwo, look: "lit" };

  switch (kind) {
    case "visit":
      return [
        { caption: "Hop one: the component's real type picks accept", code: hopOne },
        { ...last, caption: "Hop two: the system's table picks the handler" },
      ];
    case "entity":
      return [{ ...last, caption: `One call, if the node has ${components.join(" and ")}` }];
    case "enter":
      return [{ ...last, caption: "On reaching the node, before its components" }];
    case "leave":
      return [{ ...last, caption: "On being done with the node" }];
    case "edits":
      if (hopTwo) return [{ ...last, caption: reason ? "All its visits at once" : "Outside any handler" }];
      return [{ caption: "The traversal has ended", code: "waiting edits take effect", look: "lit" }];
  }
}

/**
 * The items of a list of class `stack`.
 * @param {string} path Of the node that was being visited.
 * @param {Call} call
 */
export function stackItems(path, call) {
  let caller = path || call.kind === "edits" ? "Traversal" : "A lone accept";
  if (call.kind === "edits" && call.hopTwo) caller = "The turn of";
  const inside = call.nesting > 0 ? `, from inside another call (${call.nesting} deep)` : "";
  /** @type {StackFrame} */
  const outermost = { caption: caller + inside, code: path ? `${call.system} at ${path}` : call.system };

  return [outermost, ...framesOf(call)].map(({ caption, code, look }) =>
    element("li", look ?? "", element("small", "", caption), codeElement(code)),
  );
}

/**
 * @param {Outcome} step
 * @param {Call} call
 */
export function showStack(step, call) {
  byId("stack").replaceChildren(...stackItems(step.path, call));
  byId("reason").textContent = call.reason && `Why: ${call.reason}`;
}
