// Writes pages with the binary and opens them. `.ci/page` sets the variables.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const { SHARKFUZZ = "sharkfuzz", CHROMIUM, FIREFOX } = process.env;
export const BLIZZARD = "3 2\n0 0 2\n1 0 1\n1 3 1\n2 1\n3 1\n";
export const SCHOOL = "2 2\n1 2\n1 2\n";

export const folder = mkdtempSync(join(tmpdir(), "sharkfuzz-page-"));
export const isFirefox = Boolean(FIREFOX);
// The channel drives an ordinary Firefox, in place of Playwright's patched one.
const browser = await (isFirefox
  ? firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX })
  : chromium.launch({ executablePath: CHROMIUM }));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} words */
export const sharkfuzz = (words) =>
  execFileSync(SHARKFUZZ, words, { cwd: folder, stdio: "pipe", maxBuffer: 1e9 }).toString();

/**
 * Traces an input to a page, and opens that.
 * @param {import("node:test").TestContext} t
 * @param {string} command The words after `trace`.
 * @param {string} input
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function open(t, command, input, options = {}, name = "case.in") {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), input);
  const lang = command.includes("--lang") ? [] : ["--lang", "en"];
  sharkfuzz(["trace", ...command.split(" "), ...lang, name, "--html", "page.html"]);
  return visit(t, options);
}

/**
 * Opens the last page written. The test fails if it raises an error or asks for anything but such a page.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function visit(t, options = {}) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(join(folder, "page.html")).href;
  /** @type {string[]} */
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("request", (request) => !request.url().startsWith(url.replace(/\.html$/, "")) && trouble.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(url);
  return page;
}

/** @param {Page} page */
export const titles = (page) => page.locator(".title").allTextContents();

/** @param {Page} page */
export const pictures = (page) =>
  page.$$eval("canvas.board", (all) => all.map((one) => /** @type {any} */ (one).toDataURL()));

/**
 * @param {string} game
 * @param {string} size
 */
export const generated = (game, size, family = "uniform") =>
  sharkfuzz(["gen", game, "--size", size, "--family", family, "--seed", "1"]);
