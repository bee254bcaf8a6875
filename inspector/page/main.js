// The page that a running program serves.
import { InspectorPage } from "./inspector_page.js";
import { Refusal } from "./protocol.js";

/**
 * @param {string} path
 * @param {string} body
 */
async function post(path, body) {
  const { ok, text } = await fetch(path + location.search, { method: "POST", body })
    .then(async (response) => ({ ok: response.ok, text: await response.text() }))
    .catch(() => ({ ok: false, text: "The program does not answer. It may have ended." }));
  if (!ok) throw new Refusal(text);
  return text;
}

new InspectorPage({
  ask: (request) => post("ask", JSON.stringify(request)),
  wait: async () => void (await post("wait", "")),
}).follow();
