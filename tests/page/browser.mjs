import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

let browser;

before(async () => {
  browser = await chromium.launch({
    executablePath: process.env.BOUGH_CHROMIUM,
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-pings"],
  });
});

after(() => browser?.close());

/** A test of one page. It also fails if the page logs an error, or asks for anything but itself. */
export function pageTest(title, name, check) {
  test(title, async () => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, offline: true });
    const url = pathToFileURL(join(process.env.BOUGH_PAGES, `${name}.html`)).href;
    const errors = [];
    const requests = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("request", (request) => requests.push(request.url()));
    try {
      await page.clock.install();
      await page.goto(url);
      await check(page);
    } finally {
      await page.close();
    }
    assert.deepEqual(errors, []);
    assert.deepEqual(requests, [url]);
  });
}

export const texts = (page, selector) => page.locator(selector).allTextContents();

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
