import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium, firefox } from "playwright-core";
import { until } from "./programs.mjs";

export const projector = { width: 1280, height: 720 };
export const oldProjector = { width: 1024, height: 768 };
export const phone = { width: 390, height: 844 };

export const isFirefox = process.env.BOUGH_BROWSER === "Firefox";
const downloads = mkdtempSync(join(process.env.BOUGH_SCRATCH, "downloads"));
let browser;

before(async () => {
  const executablePath = process.env.BOUGH_BROWSER_PATH;
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-pings"];
  // That channel is an ordinary Firefox. From 1.65 on, Playwright asks it for what Firefox 153 lacks.
  browser = await (isFirefox
    ? firefox.launch({ executablePath, channel: "moz-firefox", downloadsPath: downloads })
    : chromium.launch({ executablePath, args: quiet, downloadsPath: downloads }));
});

after(() => browser?.close());

/** A test with a blank page. It also fails if a script throws, or if the page asks anything of another origin. */
export function browserTest(title, check, viewport = projector) {
  test(`${title} (${viewport.width}x${viewport.height})`, async (context) => {
    const page = await browser.newPage({ viewport });
    page.setDefaultTimeout(90_000);
    const errors = [];
    const origins = new Set();
    page.on("pageerror", (error) => errors.push(error.message));
    // A request that the program refuses is logged too.
    const isRefusal = (message) => /^http/.test(page.url()) && /Failed to load/.test(message.text());
    page.on("console", (message) => message.type() === "error" && !isRefusal(message) && errors.push(message.text()));
    page.on("request", (request) => /^http/.test(request.url()) && origins.add(new URL(request.url()).origin));
    try {
      await check(page, context);
    } finally {
      const folder = process.env.BOUGH_SCREENSHOTS;
      if (folder) await page.screenshot({ path: join(folder, `${process.env.BOUGH_BROWSER} ${context.name.replace(/[^\w ]/g, "")}.png`) });
      const own = await page.evaluate(() => location.origin);
      await page.close();
      page.removeAllListeners("request");
      origins.delete(own);
    }
    assert.deepEqual(errors, []);
    assert.deepEqual([...origins], []);
  });
}

export const texts = (page, selector) => page.locator(selector).allTextContents();

/** Waits until the element's text matches. */
export const sees = (page, selector, pattern) => until(async () => assert.match(await page.textContent(selector), pattern));

/** The JSON file that a click on that element downloads. */
export async function downloaded(page, selector) {
  await page.click(selector);
  let contents;
  await until(() => {
    const [file, ...others] = readdirSync(downloads).map((name) => join(downloads, name));
    if (!file || others.length > 0 || /[.](part|crdownload)$/.test(file)) return false;
    contents = JSON.parse(readFileSync(file, "utf8"));
    rmSync(file);
  });
  return contents;
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Whether all of an element is within the box of another. */
export async function liesWithin(page, inner, outer) {
  const [a, b] = await Promise.all([inner, outer].map((selector) => page.locator(selector).first().boundingBox()));
  return a.x >= b.x - 1 && a.y >= b.y - 1 && a.x + a.width <= b.x + b.width + 1 && a.y + a.height <= b.y + b.height + 1;
}

/** Nothing sticks out sideways; and but on a phone, nothing does at the bottom. */
export async function assertFits(page) {
  const [width, height, fullWidth, fullHeight] = await page.$eval("html", (html) => [
    html.clientWidth, html.clientHeight, html.scrollWidth, html.scrollHeight,
  ]);
  assert.equal(fullWidth, width);
  if (width > phone.width) assert.equal(fullHeight, height);
}
