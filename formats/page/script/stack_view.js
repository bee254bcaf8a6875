import { byId, element } from "./dom.js";
/** @import { Call, Step } from "./recording.js" */

/** @typedef {{caption: string, code: string, look?: "lit" | "skipped"}} StackFrame */

/**
 * The calls that the traversal made, outermost first.
 * @param {Call} call
 * @returns {StackFrame[]}
 */
function framesOf({ kind, hopOne, hopTwo, dispatch, components }) {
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
      return [{ caption: "The traversal has ended", code: "waiting edits take effect", look: "lit" }];
  }
}

/**
 * Lets a long path or signature wrap between its parts.
 * @param {string} code
 */
function codeElement(code) {
  return element("code", "", ...code.split(/(?<=[/(])/).flatMap((part) => [part, element("wbr", "")]));
}

/**
 * @param {Step} step
 * @param {Call} call
 */
export function showStack(step, call) {
  const caller = step.path || call.kind === "edits" ? "Traversal" : "A lone accept";
  const inside = call.nesting > 0 ? `, from inside another call (${call.nesting} deep)` : "";
  /** @type {StackFrame} */
  const outermost = { caption: caller + inside, code: step.path ? `${call.system} at ${step.path}` : call.system };

  byId("stack").replaceChildren(
    ...[outermost, ...framesOf(call)].map(({ caption, code, look }) =>
      element("li", look ?? "", element("small", "", caption), codeElement(code)),
    ),
  );
  byId("reason").textContent = call.reason && `Why: ${call.reason}`;
}
