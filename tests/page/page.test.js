// Pages that the binary writes, used in a real browser. `.ci/page` sets both variables.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const { SHARKFUZZ = "sharkfuzz", CHROMIUM } = process.env;
const BLIZZARD = "3 2\n0 0 2\n1 0 1\n1 3 1\n2 1\n3 1\n";
const SCHOOL = "2 2\n1 2\n1 2\n";

const folder = mkdtempSync(join(tmpdir(), "sharkfuzz-page-"));
const browser = await chromium.launch({ executablePath: CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} words */
const sharkfuzz = (words) =>
  execFileSync(SHARKFUZZ, words, { cwd: folder, stdio: "pipe", maxBuffer: 1e9 }).toString();

/**
 * Traces an input to a page, and opens that.
 * @param {import("node:test").TestContext} t
 * @param {string} command The words after `trace`.
 * @param {string} input
 * @param {import("playwright-core").BrowserContextOptions} options
 */
async function open(t, command, input, options = {}, name = "case.in") {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), input);
  const lang = command.includes("--lang") ? [] : ["--lang", "en"];
  sharkfuzz(["trace", ...command.split(" "), ...lang, name, "--html", "page.html"]);
  return visit(t, options);
}

/**
 * Opens the last page written. The test fails if it raises an error or asks for anything.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} options
 */
async function visit(t, options = {}) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(join(folder, "page.html")).href;
  /** @type {string[]} */
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("request", (request) => request.url() !== url && trouble.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(url);
  return page;
}

/** @param {Page} page */
const titles = (page) => page.locator(".title").allTextContents();

/** @param {Page} page */
const pictures = (page) =>
  page.$$eval("canvas.board", (all) => all.map((one) => /** @type {any} */ (one).toDataURL()));

test("buttons and the slider step, and each step has its own picture", async (t) => {
  const page = await open(t, "blizzard", BLIZZARD);
  const start = await pictures(page);
  await page.getByLabel("Next step").click();
  assert.deepEqual(await titles(page), ["Round 1: strike"]);
  assert.match(await page.innerText(".sentence"), /Ice flies down/);
  assert.notDeepEqual(await pictures(page), start);
  await page.getByLabel("Previous step").click();
  assert.deepEqual(await pictures(page), start);
  await page.getByLabel("Last step").click();
  assert.equal(await page.innerText(".score"), "score 4");
  await page.getByRole("slider").click({ position: { x: 2, y: 10 } });
  assert.deepEqual(await titles(page), ["Start"]);
  await page.getByRole("slider").fill("3");
  assert.deepEqual(await titles(page), ["Round 1: wave 1"]);
  await page.getByLabel("First step").click();
  assert.equal(await page.innerText("#count"), "1 / 10");
});

test("keys step by phase and by round, even on the slider", async (t) => {
  const page = await open(t, "school", SCHOOL);
  await page.focus("#scrub");
  for (const [key, title] of [
    ["ArrowLeft", "Start"],
    ["ArrowRight", "Round 1: choose"],
    ["ArrowRight", "Round 1: remove"],
    ["Shift+ArrowRight", "Round 2: choose"],
    ["ArrowLeft", "Round 1: gravity again"],
    ["Shift+ArrowLeft", "Round 1: choose"],
    ["End", "End"],
    ["Shift+ArrowRight", "End"],
    ["Home", "Start"],
    ["Shift+ArrowLeft", "Start"],
  ]) {
    await page.keyboard.press(key);
    assert.deepEqual(await titles(page), [title], key);
  }
});

test("play pauses on request, at the first difference and at the end", async (t) => {
  const page = await open(t, "school --fault score-reset", SCHOOL);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("Space");
  await page.clock.runFor(1000);
  await page.getByRole("button", { name: "Pause" }).click();
  for (const title of ["Round 1: remove", "Round 2: remove", "End"]) {
    await page.clock.runFor(60_000);
    assert.deepEqual(await titles(page), [title, title]);
    await page.getByRole("button", { name: "Play" }).click();
  }
  assert.deepEqual(await titles(page), ["Start", "Start"]);
});

test("the jump lands where the games part", async (t) => {
  const page = await open(t, "blizzard --fault explodes-at-five", BLIZZARD);
  assert.match(await page.innerText("#verdict"), /agree/);
  assert.equal(new Set(await pictures(page)).size, 1);
  for (const jump of [() => page.click("#jump"), () => page.keyboard.press("d")]) {
    await page.keyboard.press("Home");
    await jump();
    assert.deepEqual(await titles(page), ["Round 1: wave 1", "Round 1: regroup"]);
    assert.match(await page.innerText("#verdict"), /first differ/);
    assert.equal(new Set(await pictures(page)).size, 2);
  }
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await titles(page), ["Round 1: close up", "Round 1: regroup"]);
});

test("candidates are listed, and the pointer brings one out", async (t) => {
  const page = await open(t, "school --round 1", SCHOOL);
  assert.deepEqual(await page.locator("td:last-child").allTextContents(), ["(1,2)", "(1,1)"]);
  assert.equal(await page.isVisible("#jump"), false);
  const winner = await pictures(page);
  await page.hover("tbody tr:last-child");
  assert.notDeepEqual(await pictures(page), winner);
  await page.hover(".board", { position: { x: 150, y: 60 } });
  assert.deepEqual(await pictures(page), winner);
  assert.equal(await page.getAttribute(".board", "title"), "row 1, column 2");
});

test("the input is copied, or selected where there is no clipboard", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, "blizzard", BLIZZARD, { permissions });
  await page.click("#copy");
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), BLIZZARD);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.click("#copy");
  assert.equal(await page.evaluate(() => String(getSelection()).trim()), BLIZZARD.trim());
});

test("a hostile file name stays text", async (t) => {
  const name = `</script><img src=x onerror="document.title='run'"><!--{script}&amp;$&.in`;
  const page = await open(t, "school", SCHOOL, {}, name);
  assert.equal(await page.innerText("#notes dd"), name);
  assert.equal(await page.locator("#notes dd *, [onerror]").count(), 0);
  assert.equal(await page.title(), "Shark Middle School · sharkfuzz");
});

test("a hostile program's output stays text on the page of `check`", async (t) => {
  const output = "</script><img src=x onerror=alert()> 7";
  const check = ["check", "school", "--html", "page.html", "--", "echo", `\x1b${output}`];
  assert.throws(() => sharkfuzz(check), { status: 1 });
  const page = await visit(t);
  assert.ok((await page.innerText("#notes")).includes(`\\u{1b}${output}`));
  assert.equal(await page.locator("#notes dd *, [onerror]").count(), 0);
});

test("the page and the board follow the colour scheme", async (t) => {
  const page = await open(t, "blizzard", BLIZZARD, { colorScheme: "light" });
  const red = () => page.$eval("body", (body) => getComputedStyle(body).backgroundColor.slice(4));
  const [light] = await pictures(page);
  assert.ok(parseInt(await red()) > 200);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.ok(parseInt(await red()) < 50);
  await page.waitForFunction((old) => document.querySelector("canvas")?.toDataURL() !== old, light);
});

test("a phone needs no sideways scroll, and Korean leaves no English", async (t) => {
  const phone = { viewport: { width: 320, height: 640 }, hasTouch: true };
  for (const [game, size, fault, lang] of [
    ["school", "5", "no-rotation", "en"],
    ["school", "20", "no-rotation", "ko"],
    ["blizzard", "7", "no-regroup", "ko"],
    ["blizzard", "49", "no-regroup", "en"],
  ]) {
    const input = sharkfuzz(["gen", game, "--size", size, "--family", "uniform", "--seed", "1"]);
    const command = `${game} --fault ${fault} --lang ${lang}`;
    const page = await open(t, command, input, phone, "가".repeat(60));
    await page.tap("#next");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, command);
    const text = (await page.innerText("main")) + (await page.innerText("nav"));
    assert.equal(/[a-z]{2}/.test(text), lang === "en", text);
  }
});

for (const [game, size, family, fault] of [
  ["blizzard", "49", "deep-chain", "score-reset"],
  ["blizzard", "49", "high-score", "one-run-at-a-time"],
  ["school", "20", "most-groups", "tie-keeps-first"],
  ["school", "20", "longest-game", "rotate-clockwise"],
]) {
  test(`${game} ${family} stays under 5 MB and decodes to the frames of --json`, async (t) => {
    const input = sharkfuzz(["gen", game, "--size", size, "--family", family, "--seed", "1"]);
    const page = await open(t, `${game} --fault ${fault} --lang ko`, input);
    const bytes = statSync(join(folder, "page.html")).size;
    assert.ok(bytes < 5e6);

    const trace = JSON.parse(sharkfuzz(["trace", game, "case.in", "--fault", fault, "--json"]));
    /** @param {{line?: number[], board: number[][]}} frame */
    const cells = ({ line, board }) => (line ?? board.flat()).join().replace(/(^|,)-2(,-2)*$/, "");
    const expected = [trace, trace.fault].map(({ frames }) => frames.map(cells));
    assert.deepEqual(await decoded(page), expected);

    t.diagnostic(`${bytes} bytes, ${await page.getAttribute("#scrub", "max")} steps`);
    t.diagnostic(`${(await medianStep(page)).toFixed(0)} ms a step`);
  });
}

/**
 * Both games' cells as the page's own script decodes them, asked for from the last step back.
 * @param {Page} page
 * @returns {Promise<string[][]>}
 */
async function decoded(page) {
  const report = `window.decoded = [0, 1].map(viewer).map((viewAt) => steps
    .map((_, back) => viewAt(steps.length - 1 - back))
    .filter((view) => !view.waits).map((view) => view.cells.join()).reverse());`;
  const path = new URL("../../src/view/page/frames.js", import.meta.url);
  await page.addScriptTag({ type: "module", content: readFileSync(path, "utf8") + report });
  return (await page.waitForFunction("window.decoded")).jsonValue();
}

/**
 * From a click on "next" to the frame after it, in milliseconds.
 * @param {Page} page
 */
function medianStep(page) {
  return page.evaluate(async () => {
    const times = [];
    while (times.length < 11) {
      const start = performance.now();
      document.getElementById("next")?.click();
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      times.push(performance.now() - start);
    }
    return times.sort((one, other) => one - other)[5];
  });
}
