// The page that a running program serves.
import { InspectorPage } from "./inspector_page.js";
import { Busy, Refusal } from "./protocol.js";

/**
 * @param {string} path
 * @param {string} body
 */
async function post(path, body) {
  const { status, text } = await fetch(path + location.search, { method: "POST", body })
    .then(async (response) => ({ status: response.status, text: await response.text() }))
    .catch(() => ({ status: 0, text: "The program does not answer. It may have ended." }));
  if (status !== 200) throw status === 503 ? new Busy(text) : new Refusal(text);
  return text;
}

new InspectorPage({
  ask: (request) => post("ask", JSON.stringify(request)),
  wait: async () => void (await post("wait", "")),
}).follow();
