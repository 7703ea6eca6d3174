// What a page shows, and how it answers buttons and keys.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BLIZZARD, SCHOOL, folder, generated, isFirefox } from "./browser.js";
import { open, pictures, sharkfuzz, titles, visit } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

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

test("after a click the keys still play, and Space presses a button reached by Tab", async (t) => {
  const page = await open(t, "blizzard", BLIZZARD);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const control of ["#next", "#speed", "summary:visible"]) {
    await page.click(control);
    await page.keyboard.press("Space");
    assert.equal(await page.innerText("#play"), "Pause", control);
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await page.innerText("#count"), await page.innerText("#speed")], [
      "2 / 10",
      control === "#next" ? "1×" : "4×",
    ]);
  }
  await page.keyboard.press("Space");
  await page.clock.runFor(1000);
  assert.equal(await page.innerText("#count"), "7 / 10");
  await page.focus("#next");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  assert.deepEqual(await titles(page), ["End"]);
});

test("a round is reached by its number", async (t) => {
  const page = await open(t, "blizzard", BLIZZARD);
  for (const [typed, title] of [
    ["2", "Round 2: strike"],
    ["0", "Start"],
    ["99", "Round 2: strike"],
    ["1", "Round 1: strike"],
  ]) {
    await page.keyboard.press("r");
    await page.keyboard.type(typed);
    await page.keyboard.press("Enter");
    assert.deepEqual(await titles(page), [title], typed);
  }
  await page.keyboard.press("End");
  assert.deepEqual([await titles(page), await page.inputValue("#round")], [["End"], "2"]);
});

test("a page without the first difference says where it is, or that there is none", async (t) => {
  const fault = "blizzard --fault explodes-at-five";
  const later = await open(t, `${fault} --round 2`, BLIZZARD);
  assert.match(await later.innerText("#elsewhere"), /first differ in round 1,/);
  assert.equal(await later.innerText("#verdict"), "≠ The two games differ here");
  assert.equal(await later.isVisible("#jump"), false);

  const there = await open(t, `${fault} --round 1`, BLIZZARD);
  await there.click("#jump");
  assert.match(await there.innerText("#verdict"), /first differ here/);
  assert.equal(await there.isVisible("#elsewhere"), false);

  const never = await open(t, fault, "3 1\n0 0 0\n1 0 0\n0 0 0\n1 2\n");
  assert.match(await never.innerText("#elsewhere"), /never differ/);
  assert.match(await never.innerText("#notes"), /Warning\s+case.in: .* never gives this input/);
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
  const outlined = await inkedColumns(page);
  assert.deepEqual(outlined, [false, true]);
  await page.hover("tbody tr:last-child");
  assert.notDeepEqual(await pictures(page), winner);
  assert.deepEqual(await inkedColumns(page), outlined);
  await page.hover(".board", { position: { x: 110, y: 50 } });
  assert.deepEqual(await pictures(page), winner);
  assert.equal(await page.getAttribute(".board", "title"), "row 1, column 2");
});

/**
 * For each column of a 2 by 2 board, whether the chosen group's dark outline runs under it.
 * @param {Page} page
 */
const inkedColumns = (page) =>
  page.$eval("canvas", (canvas) =>
    [0.3, 0.8].map((across) => {
      const pixel = canvas.getContext("2d")?.getImageData(across * canvas.width, canvas.height - 3, 1, 1);
      return pixel?.data.join() === "22,32,46,255";
    }),
  );

test("the input is copied, or selected where there is no clipboard", async (t) => {
  const permissions = isFirefox ? [] : ["clipboard-read", "clipboard-write"];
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

/**
 * Checks a program of tests/solutions with some of its text replaced, and opens the page.
 * @param {import("node:test").TestContext} t
 * @param {string} game
 * @param {[string, string][]} edits
 */
async function checked(t, game, edits) {
  const right = readFileSync(`tests/solutions/${game}/right.py`, "utf8");
  writeFileSync(join(folder, "a.py"), edits.reduce((text, [old, made]) => text.replace(old, made), right));
  const check = ["check", game, "a.py", "--seed", "1", "--lang", "en", "--html", "page.html"];
  assert.throws(() => sharkfuzz(check), { status: 1 });
  const page = await visit(t);
  /** @param {string} label */
  const note = (label) => page.innerText(`#notes dt:text-is("${label}") + dd`);
  return { page, note };
}

for (const [name, game, edit, step] of /** @type {[string, string, [string, string], RegExp][]} */ ([
  ["a wrong choice", "school", ["min(normal)", "max(normal)"], /^Round \d+, choose$/],
  ["a merged step", "blizzard", ["range(s, 0, -1)", "range(1, s + 1)"], /^Round \d+, strike \+ close up$/],
  ["a wrong score", "school", ["best[0] ** 2", "best[0] * 2"], /^Round 1, remove$/],
  ["a crash", "blizzard", ["rest = []", "rest = line[0] * []"], /^Round \d+/],
])) {
  test(`the page of ${name} first differs at the reported step, and reaches the answer`, async (t) => {
    const { page, note } = await checked(t, game, [edit]);
    const [title] = await titles(page);
    assert.match(title, step);
    assert.ok((await note("Where")).startsWith(`${title}:`));
    assert.match(await page.innerText("#verdict"), /first differ here/);
    assert.ok(!(await page.innerText("#notes")).includes("`"));
    await page.keyboard.press("End");
    assert.equal(await page.innerText(".score"), `score ${await note("Expected")}`);
    await page.keyboard.press("d");
    assert.equal((await titles(page))[0], title);
  });
}

test("each mistake has its tab and its marks, and a long line scrolls", async (t) => {
  const long = `[::1]  # </script><b>${"!".repeat(300)}`;
  const { page } = await checked(t, "school", [["[::-1]", long], ["best[0] ** 2", "best[0] ** 2 + 1"]]);
  const marked = () => page.locator("#code .likely").allTextContents();
  assert.ok((await marked()).some((line) => line.startsWith("1> 43")));
  await Promise.all([page.waitForEvent("load"), page.getByText("Mistake 2").click()]);
  assert.match((await titles(page))[1], /turn/);
  assert.ok((await marked()).some((line) => line.includes("</script><b>")));
  const count = await page.innerText("#count");
  await page.focus("#code");
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(() => document.querySelector("#code")?.scrollLeft);
  assert.equal(await page.innerText("#count"), count);
});

test("typing replaces the round, Escape cancels, and a reload keeps the step", async (t) => {
  const page = await open(t, "blizzard", generated("blizzard", "5", "high-score"));
  for (const [typed, key, round] of [["30", "Enter", 30], ["45", "Enter", 45], ["7", "Escape", 45]]) {
    await page.click("#round");
    await page.keyboard.type(String(typed));
    await page.keyboard.press(String(key));
    assert.deepEqual(await titles(page), [`Round ${round}: strike`]);
  }
  await page.reload();
  assert.deepEqual(await titles(page), ["Round 45: strike"]);
});

test("a folder's table breaks no word on a phone, and a replay leads back to it", async (t) => {
  mkdirSync(join(folder, "21609"));
  writeFileSync(join(folder, "21609/main.py"), readFileSync("examples/school.py"));
  assert.throws(() => sharkfuzz(["check", "21609/", "--lang", "en", "--html", "page.html"]), { status: 1 });
  const page = await visit(t, { viewport: { width: 390, height: 700 } });
  const areOneLine = await page.$$eval("td:nth-child(-n+3)", (cells) =>
    cells.map((cell) => cell.getBoundingClientRect().height < 30),
  );
  assert.deepEqual(areOneLine, [true, true, true]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await page.getByText("Replay").click();
  await page.getByText("All solutions").waitFor();
  assert.match(await page.title(), /^21609.main.py · /);
  await page.getByText("All solutions").click();
  await page.getByText("0 of 1 passed").waitFor();
});

const skip = isFirefox && "Playwright cannot set Firefox's colour scheme";
test("the page and the board follow the colour scheme", { skip }, async (t) => {
  const page = await open(t, "blizzard", BLIZZARD, { colorScheme: "light" });
  const red = () => page.$eval("body", (body) => getComputedStyle(body).backgroundColor.slice(4));
  const [light] = await pictures(page);
  assert.ok(parseInt(await red()) > 200);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.ok(parseInt(await red()) < 50);
  await page.waitForFunction((old) => document.querySelector("canvas")?.toDataURL() !== old, light);
});

for (const [game, size, family, fault] of [
  ["blizzard", "49", "deep-chain", "score-reset"],
  ["blizzard", "49", "high-score", "one-run-at-a-time"],
  ["school", "20", "most-groups", "tie-keeps-first"],
  ["school", "20", "longest-game", "rotate-clockwise"],
]) {
  test(`${game} ${family} stays under 5 MB and decodes to the frames of --json`, async (t) => {
    const input = generated(game, size, family);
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
  return (await page.waitForFunction(() => Reflect.get(window, "decoded"))).jsonValue();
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
