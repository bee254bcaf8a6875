// The page that needs only a web server for its files.
import { byId } from "../../formats/page/views/dom.js";
import { InspectorPage } from "../../inspector/page/inspector_page.js";
import { messageOf } from "../../inspector/page/protocol.js";
import { Opener } from "./opener.js";
import { WasmProgram } from "./wasm_program.js";

byId("notice").hidden = false;
byId("notice").textContent = "Loading bough…";
const wasm = await import("./bough.js")
  .then((module) => module.default())
  .catch((error) => {
    byId("notice").textContent = `Cannot load bough: ${messageOf(error)}\nThis page works from a web server, not from a folder.`;
  });

if (wasm) {
  const program = new WasmProgram(wasm);
  const page = new InspectorPage(program);
  await new Opener(program, () => page.startAgain()).start();
  page.follow();
}
