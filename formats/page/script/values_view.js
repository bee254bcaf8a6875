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
  const label = element("th", "", name);
  if (after !== undefined) {
    return element("tr", "changed", label, element("td", "", before || "(none)"), element("td", "", after || "(added)"));
  }
  const value = element("td", "", `${before} `, element("small", "", "unchanged"));
  value.colSpan = 2;
  return element("tr", "", label, value);
}

/**
 * The fields' rows, under a heading for each component. Components that changed come first.
 * @param {Field[]} fields
 */
function fieldRows(fields) {
  const changed = fields.filter((field) => field.after !== undefined);
  const components = new Set([...changed, ...fields].map((field) => field.component));
  return [...components].flatMap((component) => {
    const heading = element("th", "owner", component);
    heading.colSpan = 3;
    return [element("tr", "", heading), ...fields.filter((field) => field.component === component).map(fieldRow)];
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
