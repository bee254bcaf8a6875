import { byId, counted, element } from "../../formats/page/views/dom.js";
import { cellElement } from "./node_view.js";
import { messageOf } from "./protocol.js";
/** @import { Ask, QueryPanel } from "./protocol.js" */

/**
 * @param {Ask} ask
 * @param {(node: string) => void} select
 */
export function connectQuery(ask, select) {
  const input = /** @type {HTMLInputElement} */ (byId("query"));

  /** @param {QueryPanel} panel */
  function showResults({ columns, rows, hasMore }) {
    const headings = element("tr", "", ...columns.map((column) => element("th", "", column)));
    const lines = rows.map((cells) => element("tr", "", ...cells.map((cell) => element("td", "", cellElement(cell, select)))));
    byId("results").append(element("thead", "", headings), element("tbody", "", ...lines));
    byId("query-count").textContent = (hasMore ? "the first " : "") + counted(rows.length, "row");
  }

  byId("query-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const outcome = input.value.trim() ? await ask({ ask: "query", text: input.value }).catch(messageOf) : "";
    const failed = typeof outcome === "string";
    byId("results").replaceChildren();
    byId("query-count").textContent = "";
    byId("query-error").textContent = failed ? outcome : "";
    input.ariaInvalid = String(failed && outcome !== "");
    if (!failed) showResults(outcome);
  });
}
