import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assertFits, browserTest, isFirefox, liesWithin, oldProjector, phone, press, projector, sees, texts } from "./browser.mjs";

const folder = process.env.BOUGH_SCRATCH;
execFileSync(process.env.BOUGH_WRITE_PAGES, [folder]);
for (const [sample, frames] of [["pong", "60"], ["robot-arm", "1"]]) {
  execFileSync(process.env.BOUGH_COMMAND, ["explain", sample, "--frames", frames, "--out", join(folder, `${sample}.html`)]);
}

function pageTest(title, name, check, viewport) {
  const open = async (page) => {
    const url = pathToFileURL(join(folder, `${name}.html`)).href;
    const others = [];
    page.on("request", (request) => !request.url().startsWith(url) && !request.url().startsWith("data:") && others.push(request.url()));
    await page.goto(url);
    await check(page);
    assert.deepEqual(others, [], "the page is one file");
  };
  browserTest(title, open, viewport);
}

const litNode = (page) => texts(page, ".node.lit .name");
const position = (page) => page.textContent("#position");

/** The first names in the tree, each after a dash for every level of its depth. */
const outline = (page, count) =>
  page.$$eval(
    ".node",
    (rows, most) =>
      rows
        .slice(0, most)
        .map((row) => "-".repeat(parseFloat(row.style.getPropertyValue("--indent"))) + row.firstChild.textContent)
        .join(" "),
    count,
  );

pageTest("a visit lights its node and cell, and shows both hops and the values", "dispatch", async (page) => {
  assert.deepEqual(await litNode(page), ["lamp"]);
  assert.deepEqual(await texts(page, "#stack code"), ["Brighten at /lamp", "Light::accept", "Brighten::apply(Light&)"]);
  assert.deepEqual(await texts(page, "#matrix tr:has(.lit) > *"), ["Light", "handled"]);
  assert.deepEqual(await texts(page, "#values .changed > *"), ["lumens", "1", "2"]);
  assert.equal(await page.isVisible("#notice"), false);
  assert.equal(await page.isVisible("#picture"), false);
});

pageTest("a skip and a fallback each give their reason", "dispatch", async (page) => {
  await press(page, "ArrowRight");
  assert.deepEqual(await texts(page, "#matrix tr:has(.lit) > *"), ["RigidBody", "skipped"]);
  assert.match(await page.textContent("#reason"), /RigidBody/);

  await press(page, "ArrowRight");
  assert.deepEqual(await texts(page, "#matrix tr:has(.lit) > *"), ["Spot", "falls back to Light"]);
  assert.match(await page.textContent("#reason"), /Light/);
});

pageTest("keys step both ways and stop at the ends", "dispatch", async (page) => {
  const expected = [
    ["ArrowLeft", 1], ["ArrowRight", 2], ["PageDown", 3], ["ArrowRight", 3], ["PageUp", 2],
    ["Home", 1], ["End", 3], ["Shift+ArrowLeft", 1],
  ];
  for (const [key, step] of expected) {
    await press(page, key);
    assert.equal(await position(page), `Step ${step} of 3`, key);
  }
});

pageTest("the mouse steps, and picks a node", "dispatch", async (page) => {
  await page.click("#forward");
  assert.deepEqual(await litNode(page), ["stone"]);
  await page.click("#back");
  assert.deepEqual(await litNode(page), ["lamp"]);
  await page.getByText("torch").click();
  assert.equal(await position(page), "Step 3 of 3");
});

pageTest("handlers only passes over a skipped visit", "dispatch", async (page) => {
  await press(page, "h", "ArrowRight");
  assert.deepEqual(await litNode(page), ["torch"]);
});

pageTest("play advances, pauses, and stops at the end", "dispatch", async (page) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, "Space");
  await page.clock.runFor(1100);
  await press(page, "Space");
  await page.clock.runFor(5000);
  assert.equal(await position(page), "Step 2 of 3");

  await page.click("#play");
  await page.clock.runFor(5000);
  assert.equal(await position(page), "Step 3 of 3");
  assert.equal(await page.textContent("#play"), "Play");
});

for (const name of ["edits", "edits-in-a-crowd"]) {
  pageTest(`the tree follows edits, forwards and backwards (${name})`, name, async (page) => {
    const waiting = "/ -spawns --spawned -moves -dies -prunes -stops";
    assert.equal(await outline(page, 7), waiting);

    await press(page, "End");
    assert.equal(await outline(page, 6), "/ -spawns --spawned --moves -prunes -stops");

    await press(page, "ArrowLeft");
    assert.equal(await outline(page, 7), waiting);
    assert.deepEqual(await texts(page, ".doomed .name"), ["dies"]);
  });
}

pageTest("each effect is named at its step", "edits", async (page) => {
  for (const effect of [/created \/spawns\/spawned/, /waits: .*\/moves/, /waits: destroy \/dies/, /pruned/, /stopped/, /done: destroy/]) {
    assert.match(await page.textContent("#effects"), effect);
    await press(page, "ArrowRight");
  }
});

pageTest("a run that fails ends with the step that threw", "failure", async (page) => {
  await press(page, "End");
  assert.deepEqual(await litNode(page), ["throws"]);
  assert.deepEqual(await texts(page, "#effects li"), ["threw an exception"]);
});

pageTest("the picture follows a parent's Transform, on the axes of most spread", "motion", async (page) => {
  const pixels = () => page.$eval("#picture", (canvas) => canvas.toDataURL());
  assert.equal(await page.textContent("#axes"), "X to the right, Z down");

  await press(page, "ArrowRight");
  const early = await pixels();
  assert.equal(await page.getAttribute("#picture", "title"), "flag is at (3, 0, -2)");

  await press(page, "End");
  assert.equal(await position(page), "Frame 2 · Step 4 of 4");
  assert.equal(await page.getAttribute("#picture", "title"), "flag is at (6, 0, -2)");
  assert.notEqual(await pixels(), early);

  await press(page, "ArrowLeft", "ArrowLeft");
  assert.equal(await pixels(), early);
});

pageTest("names and the title stay text", "markup", async (page) => {
  assert.deepEqual(await texts(page, ".node .name"), [
    "/", "</script><script>window.ran = 1</script>", "<!--<script>", '<b>bold</b> &amp; "é" \\', "/* script */",
  ]);
  assert.equal(await page.textContent("h1"), "</title><i>title</i>");
  assert.equal(await page.title(), "</title><i>title</i> - bough explain");
  assert.equal(await page.locator("b, i").count(), 0);
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

pageTest("past its limits it says what it left out", "limited", async (page) => {
  assert.equal(
    await page.textContent("#notice"),
    "Left out: the last 70 steps, past the limit of 30 steps. Left out: 90 nodes, past the limit of 12 nodes.",
  );
  await press(page, "End");
  assert.deepEqual(await litNode(page), []);
  assert.match(await page.textContent("#stack"), /\/group0\/n29/);
});

pageTest("a run without steps says so", "empty", async (page) => {
  await press(page, "End", "ArrowRight", "Space");
  assert.match(await page.textContent("#notice"), /This run has no steps/);
  assert.equal(await page.isDisabled("#play"), true);
});

pageTest("dark follows the system, and the toggle overrides it", "dispatch", async (page) => {
  const isDark = () => page.$eval("body", (body) => Number(getComputedStyle(body).backgroundColor.match(/\d+/)[0]) < 128);
  assert.equal(await isDark(), false);

  // Playwright cannot change what an ordinary Firefox prefers.
  await (isFirefox ? page.click("#theme") : page.emulateMedia({ colorScheme: "dark" }));
  await page.waitForSelector("[data-theme=dark]");
  assert.equal(await isDark(), true);

  await page.click("#theme");
  assert.equal(await isDark(), false);
});

pageTest("scrubbing 10,000 steps keeps the lit node in sight and the document small", "large", async (page) => {
  const bar = await page.locator("#scrubber").boundingBox();
  await page.mouse.move(bar.x + 5, bar.y + bar.height / 2);
  await page.mouse.down();
  await page.mouse.move(bar.x + bar.width + 20, bar.y, { steps: 5 });
  await page.mouse.up();

  assert.equal(await position(page), "Frame 2 · Step 10,000 of 10,000");
  assert.deepEqual(await litNode(page), ["n99"]);
  assert.ok(await liesWithin(page, ".node.lit", "#tree"));
  assert.ok((await page.locator("*").count()) < 400);
});

pageTest("it fits a projector without scrolling", "motion", async (page) => {
  for (const [width, height] of [[1280, 720], [1920, 1080]]) {
    await page.setViewportSize({ width, height });
    await assertFits(page);
  }
});

pageTest("work in on_update is a step of its own", "pong", async (page) => {
  await page.evaluate(() => {
    const { steps } = JSON.parse(document.getElementById("recording").textContent);
    location.hash = `step=${steps.findIndex((step) => step.created) + 1}`;
  });
  await sees(page, "#effects", /created \/\[0\]/);

  assert.deepEqual(await texts(page, "#stack code"), ["sparking", "Sparking::on_update"]);
  assert.deepEqual(await texts(page, "#matrix .lit"), ["on_update"]);
  assert.deepEqual(await litNode(page), ["[0]"]);
  assert.ok((await texts(page, "#values .owner")).includes("Velocity of /[0]"));
  await press(page, "ArrowLeft");
  assert.ok(!(await texts(page, ".node .name")).includes("[0]"));
});

pageTest("with handlers only, a click on a node goes to its next handler", "unnamed", async (page) => {
  await press(page, "h");
  await page.getByText("[1]", { exact: true }).click();

  assert.deepEqual(await texts(page, "#stack code"), ["Brighten at /[1]", "Light::accept", "Brighten::apply(Light&)"]);
  assert.deepEqual(await litNode(page), ["[1]"]);
});

for (const viewport of [projector, oldProjector, phone]) {
  pageTest("what is visited stays in sight, and the page stays still", "robot-arm", async (page) => {
    await page.evaluate(() => scrollTo(0, 40));
    const faults = await page.evaluate(() => {
      const box = (selector) => document.querySelector(selector)?.getBoundingClientRect();
      const found = [];
      for (const scrolled = scrollY, next = document.getElementById("forward"); !next.disabled; next.click()) {
        const [current, cell, names] = [document.querySelector(".current"), box("#matrix .lit"), box("#matrix tr:has(.lit) th")];
        const panel = document.getElementById("matrix").parentElement.getBoundingClientRect();
        if (current && (current.scrollWidth > current.clientWidth + 1 || box(".current").right > box("#tree").right)) found.push("tree");
        if ([...document.querySelectorAll(".component")].some((one) => one.getBoundingClientRect().right > box("#tree").right)) found.push("row");
        if (cell && (names.left < panel.left - 1 || cell.left < names.right - 1 || cell.bottom > panel.bottom + 1)) found.push("matrix");
        if (scrollY !== scrolled) found.push("page");
      }
      return found;
    });

    assert.deepEqual(faults, []);
    await assertFits(page);
  }, viewport);
}

pageTest("a matrix is a grid with the translation on its right", "matrix", async (page) => {
  for (let steps = 0; steps < 9 && (await page.locator(".changed .grid").count()) === 0; steps += 1) await press(page, "ArrowRight");
  const rows = await page.$eval("#values .changed .grid:last-child", (grid) => {
    const byRow = Map.groupBy(grid.children, (cell) => cell.offsetTop);
    return [...byRow.values()].map((row) => row.map((cell) => cell.textContent).join(" "));
  });

  assert.deepEqual(rows, ["1 0 0 7", "0 1 0 8", "0 0 1 9", "0 0 0 1"]);
});

pageTest("Space presses a focused button, and keys work the tree", "dispatch", async (page) => {
  await page.focus("#forward");
  await press(page, "Space");
  assert.equal(await position(page), "Step 2 of 3");
  assert.equal(await page.textContent("#play"), "Play");

  await page.focus("#tree");
  await press(page, "ArrowDown", "Enter");
  assert.deepEqual(await litNode(page), ["torch"]);
  await press(page, "ArrowUp", "ArrowUp", "Enter");
  assert.deepEqual(await litNode(page), ["lamp"]);
});

pageTest("the step is in the URL", "dispatch", async (page) => {
  await press(page, "End");
  assert.match(await page.evaluate(() => location.href), /#step=3$/);
  await page.reload();
  assert.equal(await position(page), "Step 3 of 3");

  await page.evaluate(() => (location.hash = "step=2"));
  await page.getByText("Step 2 of 3").waitFor();
});

const escapedPage = readFileSync(join(folder, "dispatch.html"), "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
writeFileSync(
  join(folder, "notebook.html"),
  `<!DOCTYPE html><meta charset="utf-8"><iframe sandbox="allow-scripts" style="width:100%;height:680px" srcdoc="${escapedPage}"></iframe>`,
);

if (!isFirefox) {
  pageTest("it steps inside a notebook's sandboxed frame, where it has no URL", "notebook", async (page) => {
    const frame = page.frameLocator("iframe");
    const first = await frame.locator("#position").textContent();

    await frame.locator("#forward").click();

    assert.notEqual(await frame.locator("#position").textContent(), first);
  });
}
