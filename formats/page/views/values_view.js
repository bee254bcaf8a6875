import { byId, counted, element } from "./dom.js";
/** @import { Call, Field, Outcome } from "./step.js" */

const mostEffects = 50;
const mostFields = 200;

/**
 * @param {Outcome} step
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

/**
 * Lays a matrix out as it is printed in books, with the translation on the right.
 * @param {string} type Such as `mat4` or `mat4x3`, which has four columns.
 * @param {HTMLElement[]} cells Column by column.
 */
export function matrixGrid(type, cells) {
  const grid = element("div", "grid", ...cells);
  grid.style.gridTemplateRows = `repeat(${cells.length / Number(type[3])}, auto)`;
  return grid;
}

/**
 * Cut off at the edge of its box, 3.7595632e-08 would pass for 3.76.
 * @param {string} number
 */
export function withVisibleExponent(number) {
  return number.includes("e") ? Number(number).toExponential(0) : number;
}

/** @param {string} number */
function shortened(number) {
  const hasLongFraction = number.length > 6 && /^-?\d{1,4}\.\d+$/.test(number);
  return hasLongFraction ? String(Number(Number(number).toPrecision(4))) : withVisibleExponent(number);
}

/** @param {string} type */
function isMatrix(type) {
  return /^mat[2-4](x[2-4])?$/.test(type);
}

/**
 * @param {string} type
 * @param {string} text As `value_text` writes it.
 * @param {string} [before] The numbers of a matrix that differ from it are marked.
 */
export function valueElement(type, text, before = text) {
  if (!isMatrix(type) || !text.startsWith("(")) return text;
  const [numbers, old] = [text, before].map((list) => list.slice(1, -1).split(", "));
  const cells = numbers.map((number, i) =>
    Object.assign(element("span", number === old[i] ? "" : "differs", shortened(number)), { title: number }),
  );
  return matrixGrid(type, cells);
}

/**
 * @param {string} className
 * @param {string} label
 * @param {(Node | string)[]} value
 */
function wideRow(className, label, ...value) {
  const cell = element("td", "", ...value);
  cell.colSpan = 2;
  return element("tr", className, element("th", "", label), cell);
}

/** @param {Field} field */
function fieldRow({ name, type, before, after }) {
  if (after === undefined) return wideRow("", name, valueElement(type, before), " ", element("small", "", "unchanged"));
  if (isMatrix(type)) {
    // Side by side, two matrices would not fit.
    const old = before ? [element("small", "", "before"), valueElement(type, before)] : [];
    return wideRow("changed stacked", name, ...old, element("small", "", "after"), valueElement(type, after, before));
  }
  const values = [before || "(none)", after || "(added)"].map((value) => element("td", "", value));
  return element("tr", "changed", element("th", "", name), ...values);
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
 * @param {Outcome} step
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
    element("tbody", "", ...fieldRows(fields.slice(0, mostFields))),
  );

  let note = "";
  if (!call.described) note = "To see a component's fields, list them in BOOST_DESCRIBE_STRUCT.";
  else if (fields.length > mostFields) note = `And ${counted(fields.length - mostFields, "other field")}.`;
  else if (fields.length + effects.length === 0) note = "No values to show in this step.";
  byId("values-note").textContent = note;
}
