// The inspector as static files, over WebAssembly.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { assertFits, browserTest, phone, projector, sees } from "./browser.mjs";
import { click, holds, pick, saved, tourOfGravity } from "./inspecting.mjs";

// As plain as a web server can be, with the site in a folder.
const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const server = createServer((request, response) => {
  const name = request.url.replace("/course/", "") || "index.html";
  response.writeHead(200, { "content-type": types[extname(name)] }).end(readFileSync(join(process.env.BOUGH_SITE, name)));
}).listen(0, "127.0.0.1");
await once(server, "listening");
after(() => server.close().closeAllConnections());
const url = `http://127.0.0.1:${server.address().port}/course/`;

const cwd = process.env.BOUGH_SCRATCH;
const command = (...words) => spawnSync(process.env.BOUGH_COMMAND, words, { cwd, encoding: "utf8" });

function drop(page, name) {
  return page.evaluate(([fileName, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName));
    dispatchEvent(Object.defineProperty(new Event("drop"), "dataTransfer", { value: dataTransfer }));
  }, [name, [...readFileSync(join(cwd, name))]]);
}

for (const viewport of [projector, phone]) {
  browserTest("a sample is picked, and inspected as a running program is", async (page) => {
    await page.goto(url);
    await page.selectOption("#opener select", "gravity");
    await assertFits(page);
    await click(page, "Inspect");
    await tourOfGravity(page);
  }, viewport);
}

browserTest("a dropped file runs with the chosen systems, and a bad one gets the command's message", async (page) => {
  command("convert", "robot-arm", "arm.glb");
  writeFileSync(join(cwd, "bad é.json"), '{"bough": 1, "nodes": [{"components": {"Rigidbody": {}}}]}');
  writeFileSync(join(cwd, "crate.json"), '{"bough": 1, "nodes": [{"name": "crate", "components": {"RigidBody": {"mass": 5}}}]}');
  await page.goto(`${url}#sample=pong`);
  await sees(page, "h1", /pong/);

  await drop(page, "arm.glb");
  await sees(page, "h1", /arm\.glb/);
  await sees(page, "#systems", /1\. animation.*2\. transform.*3\. bounds/);

  await drop(page, "bad é.json");
  await sees(page, "#opener .error", /Rigidbody/);
  assert.equal(await page.textContent("#opener .error"), command("run", "bad é.json").stderr);

  await page.setInputFiles("#opener [type=file]", join(cwd, "crate.json"));
  await page.getByLabel("gravity", { exact: true }).check();
  await click(page, "Inspect");
  await pick(page, "crate");
  await holds(page, "RigidBody.mass", "0");
  assert.equal((await saved(page)).nodes[0].components.RigidBody.mass, 0);
});
