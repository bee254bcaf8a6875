import { byId, counted, element } from "./dom.js";
/** @import { Call, Field, Step } from "./recording.js" */

const mostEffects = 50;

/**
 * @param {Step} step
 * @param {Call} call
 */
function effectsOf(step, call) {
  const effects = [
    ...(step.threw ? ["threw an exception"] : []),
    ...(step.stopped ? ["stopped the traversal"] : []),
    ...(step.pruned ? ["pruned: this node's children are passed over"] : []),
    ...(step.created ?? []).map((path) => `created ${path}`),
    ...(step.edits ?? []).map((edit) => `${call.kind === "edits" ? "done" : "waits"}: ${edit}`),
  ];
  if (effects.length <= mostEffects) return effects;
  return [...effects.slice(0, mostEffects), `and ${counted(effects.length - mostEffects, "other")}`];
}

/** @param {Field} field */
function fieldRow({ name, before, after }) {
  return element(
    "tr",
    after === undefined ? "" : "changed",
    element("th", "", name),
    element("td", "", before || "(none)"),
    element("td", "", after === undefined ? before : after || "(added)"),
  );
}

/**
 * The fields' rows, under a heading for each component.
 * @param {Field[]} fields
 */
function fieldRows(fields) {
  return fields.flatMap((field, index) => {
    if (field.component === fields[index - 1]?.component) return [fieldRow(field)];
    const heading = element("th", "owner", field.component);
    heading.colSpan = 3;
    return [element("tr", "", heading), fieldRow(field)];
  });
}

/**
 * @param {Step} step
 * @param {Call} call
 */
export function showValues(step, call) {
  const effects = effectsOf(step, call);
  byId("effects").replaceChildren(...effects.map((effect) => element("li", "", effect)));

  const fields = step.fields ?? [];
  const headings = ["", "before", "after"].map((heading) => element("th", "", heading));
  byId("values").hidden = fields.length === 0;
  byId("values").replaceChildren(
    element("thead", "", element("tr", "", ...headings)),
    element("tbody", "", ...fieldRows(fields)),
  );

  let note = "";
  if (!call.described) note = "To see a component's fields, list them in BOOST_DESCRIBE_STRUCT.";
  else if (fields.length + effects.length === 0) note = "No values to show in this step.";
  byId("values-note").textContent = note;
}
