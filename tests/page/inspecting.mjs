// What a user does in the inspector's page.
import assert from "node:assert/strict";
import { assertFits, downloaded, sees, texts } from "./browser.mjs";
import { until } from "./programs.mjs";

export const field = (page, label) => page.getByLabel(label, { exact: true });
export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const holds = (page, label, value) => until(async () => assert.equal(await field(page, label).inputValue(), value));
export const lists = (page, names) => until(async () => assert.deepEqual(await texts(page, ".node .name"), names));

export async function pick(page, name) {
  await page.locator(".node").getByText(name, { exact: true }).click();
  await holds(page, "name", name);
}

export async function enter(page, label, text) {
  await field(page, label).fill(text);
  await field(page, label).press("Enter");
}

export const saved = (page) => downloaded(page, "#save");

/** On the gravity sample, once it has run: asks why, rewinds, steps to that very dispatch, edits, and undoes. */
export async function tourOfGravity(page) {
  const name = await page.locator(".node:has(.component) .name").first().textContent();
  await pick(page, name);
  await holds(page, "RigidBody.mass", "0");
  await click(page, "mass");
  await sees(page, "#why", /Written in frame 1 by gravity\. Before, it was \d+/);
  const before = await page.textContent("#why p code");
  assert.deepEqual((await texts(page, "#why .stack code")).slice(1), ["RigidBody::accept", "GravitySystem::apply(RigidBody&)"]);

  await page.click("#go-before");
  await sees(page, "#position", /^Paused · Frame 0 of/);
  await holds(page, "RigidBody.mass", before);
  await page.check("#watch");
  await page.click("#play");
  await sees(page, "#notice", new RegExp(`RigidBody.mass of /${name} changed from ${before} to 0`));
  await sees(page, "#position", /inside frame 1, read only/);
  await sees(page, "#stack", /GravitySystem::apply/);
  assert.equal(await field(page, "RigidBody.mass").isEditable(), false);
  await assertFits(page);

  await page.click("#step-frame");
  await sees(page, "#position", /^Paused · Frame 1$/);
  await enter(page, "RigidBody.mass", "heavy");
  await sees(page, '[data-field="RigidBody.mass"] .error', /expected a number.*"heavy"/);
  assert.equal(await page.isDisabled("#undo"), true);
  await enter(page, "RigidBody.mass", "12.5");
  await sees(page, "#why", /Written by you, after frame 1\. Before, it was 0/);
  await page.click("#undo");
  await holds(page, "RigidBody.mass", "0");
  await assertFits(page);
}
