// The inspector's server, without a browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { game, inspect, until } from "./programs.mjs";

/** Unlike `fetch`, it may set any header. */
async function send(url, { body, ...options } = {}) {
  const [response] = await once(request(url, { agent: false, ...options }).on("error", () => {}).end(body), "response");
  return { status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() };
}

const post = (url, body, headers) => send(url.replace("/?", "/ask?"), { method: "POST", body, headers });

async function ask(url, object) {
  const { status, text } = await post(url, JSON.stringify(object));
  return status === 503 ? ask(url, object) : JSON.parse(text);
}

async function seesMoreFrames({ lines }) {
  const seen = lines.length;
  await until(() => lines.length > seen + 5);
}

test("it wants its token, its own host and its own origin", async (context) => {
  const { url } = await inspect(context, "gravity");
  const { port, origin } = new URL(url);
  const view = '{"ask": "view"}';
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{32}$/);
  assert.notEqual(new URL((await inspect(context, "gravity")).url).search, new URL(url).search);

  assert.match((await send(url)).text, /^<!DOCTYPE html>/);
  assert.equal((await post(url, view, { origin })).status, 200);
  assert.equal((await post(url, view, { host: `localhost:${port}` })).status, 200);
  for (const wrong of [`${origin}/`, `${origin}/ask`, url.slice(0, -1), `${url.slice(0, -1)}x`, `${url}0`]) {
    assert.equal((await send(wrong)).status, 403, wrong);
  }
  for (const headers of [{ host: `example.invalid:${port}` }, { host: "127.0.0.1:1" }, { origin: "http://example.invalid" }, { origin: "null" }]) {
    assert.equal((await post(url, view, headers)).status, 403, JSON.stringify(headers));
  }
  assert.equal((await send(url, { path: `/../README.md${new URL(url).search}` })).status, 404);
  assert.equal((await send(url.replace("/?", "/ask?"))).status, 404);
});

test("a request past its limits, or without sense, is refused", async (context) => {
  const { url } = await inspect(context, "gravity");

  assert.equal((await post(url, "", { "content-length": 2 ** 20 + 1 })).status, 413);
  assert.equal((await send(url, { headers: { cookie: "x".repeat(66_000) } })).status, 431);
  for (const body of ["", "[]", "[".repeat(9999), '{"ask": 1}', '{"ask": "view", "first": -1}', '{"ask": "dance"}']) {
    assert.equal((await post(url, body)).status, 422, body);
  }
  assert.equal((await ask(url, { ask: "view" })).title, "gravity");
});

test("a port that is taken is a clear error", async (context) => {
  const { port } = new URL((await inspect(context, "gravity")).url);

  const second = spawnSync(process.env.BOUGH_COMMAND, ["inspect", "gravity", "--port", port], { encoding: "utf8" });

  assert.equal(second.status, 1);
  assert.equal(second.stdout, "");
  assert.match(second.stderr, new RegExp(`port ${port}: that port is already in use`));
});

test("the command pauses after --frames, and writes --out when it is told to end", async (context) => {
  const [file, expected] = ["out.json", "expected.json"].map((name) => join(process.env.BOUGH_SCRATCH, name));
  const { url, stop } = await inspect(context, "falling", "--frames", "7", "--out", file);
  await until(async () => (await ask(url, { ask: "view" })).paused);

  assert.equal(await stop(), 0);

  spawnSync(process.env.BOUGH_COMMAND, ["run", "falling", "--frames", "7", "--out", expected]);
  assert.equal(readFileSync(file, "utf8"), readFileSync(expected, "utf8"));
});

test("a browser that stalls or goes away does not stall the program, and can come back", async (context) => {
  const program = await game(context, "50000");
  const { port, search, host } = new URL(program.url);
  const body = '{"ask": "save"}';
  const halfway = connect(port, "127.0.0.1").on("error", () => {});
  const deaf = connect(port, "127.0.0.1").on("error", () => {}).pause();
  context.after(() => [halfway, deaf].forEach((socket) => socket.destroy()));
  halfway.write("GET / HT");
  deaf.write(`POST /ask${search} HTTP/1.1\r\nHost: ${host}\r\nContent-Length: ${body.length}\r\n\r\n${body}`.repeat(4));
  await seesMoreFrames(program);

  await ask(program.url, { ask: "pause" });
  const { paused, frame } = await ask(program.url, { ask: "view" });
  assert.ok(paused);
  await seesMoreFrames(program);

  const later = await ask(program.url, { ask: "view" });
  assert.equal(later.paused, false);
  assert.ok(later.timeline.states.oldestFrame <= frame && frame < later.frame);
});
