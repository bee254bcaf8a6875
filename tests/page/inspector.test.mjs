import assert from "node:assert/strict";
import { browserTest, liesWithin, phone, press, projector, sees, texts } from "./browser.mjs";
import { click, enter, field, holds, lists, pick, saved, tourOfGravity } from "./inspecting.mjs";
import { game, inspect, until } from "./programs.mjs";

const clock = "<b>clock</b>";

async function openPaused(page, program) {
  await page.goto(program.url);
  await sees(page, "#position", /Running/);
  await page.click("#play");
  await sees(page, "#position", /Paused/);
}

for (const viewport of [projector, phone]) {
  browserTest("the command says why a value is so, and rewinds to the dispatch", async (page, context) => {
    await page.goto((await inspect(context, "gravity")).url);
    await tourOfGravity(page);
  }, viewport);
}

browserTest("each kind of field can be edited, and names and values stay text", async (page, context) => {
  await openPaused(page, await game(context));
  await pick(page, "hero");
  await holds(page, "Hero.motto", "<i>on</i>");

  await enter(page, "Hero.health", "2.5");
  await sees(page, '[data-field="Hero.health"] .error', /expected a whole number/);
  await press(page, "Escape");
  await holds(page, "Hero.health", "10");
  await enter(page, "Hero.health", "many");
  await sees(page, '[data-field="Hero.health"] .error', /many/);
  await field(page, "Hero.health").fill("7"); // Leaving the field sends it.
  await field(page, "Hero.armed").check();
  await field(page, "Hero.mood").selectOption("cross");
  await enter(page, "Hero.motto", '"é" \\ <b>');
  await enter(page, "Hero.friend_of", "/crowd");
  await enter(page, "Transform.translation.y", "-2");
  await field(page, "Hero.pose").nth(1).fill("5");
  await press(page, "Enter");
  await click(page, "Edit");
  await field(page, "Hero.scores").fill("[3, 4, 5]");
  await click(page, "Apply");

  const { nodes } = await saved(page);
  assert.deepEqual(nodes[0].components.Hero, {
    health: 7, armed: true, mood: "cross", motto: '"é" \\ <b>', friend_of: nodes[2].id, scores: [3, 4, 5], pose: [1, 5, 0, 1],
  });
  assert.deepEqual(nodes[0].components.Transform.translation, [0, -2, 0]);
  assert.equal(await page.textContent("h1"), "<u>game</u>");
  assert.equal(await page.locator("b, i, u").count(), 0);
});

browserTest("every edit of the tree can be undone", async (page, context) => {
  await openPaused(page, await game(context));
  const atFirst = await saved(page);
  await pick(page, "hero");

  await click(page, "New child");
  await sees(page, "#node-path", /^\/hero\/\[0\]/);
  await enter(page, "name", "sword");
  await enter(page, "parent", "/hero/sword");
  await sees(page, '[data-field="parent"] .error', /cannot move/);
  await enter(page, "parent", "/crowd");
  await field(page, "Component to add").selectOption("Clock");
  await click(page, "Add");
  await holds(page, "Clock.ticks", "0");
  await pick(page, clock);
  await click(page, "Remove Transform");
  await pick(page, "hero");
  await click(page, "Destroy");
  await lists(page, ["/", clock, "crowd", "sword"]);

  for (let edits = 6; edits > 0; edits -= 1) await page.click("#undo");
  await until(() => page.isDisabled("#undo"));
  assert.deepEqual(await saved(page), atFirst);
  await page.click("#redo");
  await lists(page, ["/", "hero", "[0]", clock, "crowd"]);
});

browserTest("the timeline goes back and resumes, and a reload picks up", async (page, context) => {
  await page.goto((await inspect(context, "falling", "--frames", "40")).url);
  await sees(page, "#position", /^Paused · Frame 40$/);

  await page.locator("#scrubber").fill("10");
  await sees(page, "#position", /Frame 10 of 40$/);
  await page.click("#back");
  await sees(page, "#position", /Frame 9 of 40$/);
  await page.locator(".node .name").nth(1).click();
  await sees(page, "#node-path", /ID/);
  const path = await page.textContent("#node-path");
  await page.reload();
  await sees(page, "#position", /Frame 9 of 40$/);
  assert.equal(await page.textContent("#node-path"), path);

  await page.click("#step-frame");
  await sees(page, "#position", /^Paused · Frame 10$/);
  await page.click("#step-dispatch");
  await page.locator("#matrix .lit").first().waitFor();
  await page.locator(".node.lit .current").first().waitFor();
  await page.click("#play");
  await sees(page, "#position", /Running/);
});

browserTest("a system can be switched off, and a node picked in the picture or by a query", async (page, context) => {
  await openPaused(page, await game(context));
  const picture = await page.locator("#picture").boundingBox();
  await page.mouse.click(picture.x + picture.width - 30, picture.y + picture.height / 2);
  await holds(page, "name", clock);
  const ticks = Number(await field(page, "Clock.ticks").inputValue());
  assert.match(await page.textContent("#systems"), /1\. Tick[\d.]+ [µm]s/);

  await page.click("#step-frame");
  await holds(page, "Clock.ticks", String(ticks + 1));
  await field(page, "Tick").uncheck();
  await page.click("#step-frame");
  await sees(page, "#position", new RegExp(`Frame ${(ticks + 2).toLocaleString("en")}$`));
  await holds(page, "Clock.ticks", String(ticks + 1));

  await enter(page, "Query", "Hreo($n)");
  await sees(page, "#query-error", /Hreo.*Hero/);
  await enter(page, "Query", "Hero($n) select $n, $n.Hero.motto");
  await click(page, "/hero");
  await holds(page, "name", "hero");
  assert.deepEqual(await texts(page, "#results td"), ["/hero", "<i>on</i>"]);
});

browserTest("a million nodes can be scrolled, searched and folded", async (page, context) => {
  await page.goto((await game(context, "1000000")).url);
  await sees(page, "#node-count", /1,000,003 nodes/);

  await page.focus("#tree");
  await press(page, "End");
  await sees(page, ".cursor .name", /^n999999$/);
  assert.ok(await liesWithin(page, ".cursor", "#tree"));
  await press(page, "ArrowUp", "Enter");
  await holds(page, "name", "n999998");
  assert.ok((await page.locator("*").count()) < 500);

  await page.fill("#search", "N123456");
  await lists(page, ["/", "crowd", "n123456"]);
  await page.fill("#search", "");
  await page.locator(".node", { hasText: "crowd" }).locator(".fold").click();
  await lists(page, ["/", "hero", clock, "crowd"]);
});

browserTest("the tree's cursor stays with its node, and a focused field goes on running", async (page, context) => {
  await page.goto((await game(context)).url);
  await pick(page, "hero");
  await click(page, "New child");
  await sees(page, "#node-path", /^\/hero\/\[0\]/);
  await pick(page, clock);
  await field(page, "Clock.ticks").focus();
  const ticks = await field(page, "Clock.ticks").inputValue();
  await until(async () => (await field(page, "Clock.ticks").inputValue()) !== ticks);

  await page.click("#undo");

  await lists(page, ["/", "hero", clock, "crowd"]);
  assert.equal(await page.textContent(".cursor .name"), clock);
});

browserTest("it says when the program has ended", async (page, context) => {
  const program = await game(context);
  await openPaused(page, program);

  assert.equal(await program.stop(), 0);

  await sees(page, "#notice", /does not answer/);
});
