// How a page fits a phone, a laptop and a wide screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generated, open, pictures, sharkfuzz, visit } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const PHONE = { viewport: { width: 360, height: 640 } };

/**
 * The texts that reach past the screen, their card or their control, or that something cuts off.
 * @param {Page} page
 */
const clipped = (page) =>
  page.evaluate(() => {
    const cut = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      if (!text.parentElement?.checkVisibility() || !text.textContent?.trim()) continue;
      const range = new Range();
      range.selectNodeContents(text);
      const { left, right, bottom } = range.getBoundingClientRect();
      for (let /** @type {Element | null} */ holder = text.parentElement; holder; holder = holder.parentElement) {
        const box = holder.getBoundingClientRect();
        const hides = getComputedStyle(holder).overflowY !== "visible";
        // A line may end in a space that hangs over the edge.
        if (left < box.left - 1 || right > box.right + 5 || (hides && bottom > box.bottom + 1)) {
          cut.push(text.textContent);
        }
      }
    }
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...cut, "the page"] : cut;
  });

/**
 * Where the boards are, and whether each lies whole on the screen and clear of the controls.
 * @param {Page} page
 */
const boards = (page) =>
  page.$$eval("canvas.board", (all) =>
    all.map((canvas) => {
      const { x, y, width, right, bottom } = canvas.getBoundingClientRect();
      const floor = document.querySelector("nav")?.getBoundingClientRect().top ?? 0;
      return { x, y, width, inView: x >= 0 && y >= 0 && right <= innerWidth && bottom <= floor };
    }),
  );

/** @param {Page} page */
const scrolls = (page) =>
  page.$$eval(".pane", (all) => all.map((pane) => [pane.scrollLeft, pane.scrollTop]));

for (const [game, size, fault, lang] of [
  ["school", "5", "no-rotation", "ko"],
  ["school", "20", "no-rotation", "en"],
  ["blizzard", "7", "no-regroup", "en"],
  ["blizzard", "49", "no-regroup", "ko"],
]) {
  test(`at 360 px, ${game} ${size} in ${lang} is not clipped, and its boards stay put`, async (t) => {
    const command = `${game} --fault ${fault} --lang ${lang}`;
    const page = await open(t, command, generated(game, size), PHONE, "가".repeat(60));
    await page.click("#next");
    const first = await boards(page);
    assert.deepEqual(first.map(({ inView }) => inView), [true, true]);
    for (const key of ["ArrowRight", "ArrowRight", "d", "ArrowRight", "End", "ArrowLeft", "Home"]) {
      assert.deepEqual(await clipped(page), [], key);
      await page.keyboard.press(key);
      assert.deepEqual(await boards(page), first, key);
    }
    const text = (await page.innerText("main")) + (await page.innerText("nav"));
    assert.equal(/[a-z]{2}/.test(text), lang === "en", text);
    await page.setViewportSize({ width: 320, height: 640 });
    await page.waitForFunction(() => document.documentElement.scrollWidth <= 320);
  });
}

test("a long note is shown to its last line", async (t) => {
  const crash = "seq -f 'a line of a traceback that is wider than a phone, number %g' 9 >&2; exit 1";
  const check = ["check", "school", "--lang", "ko", "--html", "page.html", "--", "sh", "-c", crash];
  assert.throws(() => sharkfuzz(check), { status: 1 });
  const page = await visit(t, PHONE);
  assert.match(await page.innerText("#notes"), /number 9/);
  assert.deepEqual(await clipped(page), []);
  await page.click("#next");
  assert.ok((await boards(page)).every(({ inView }) => inView));
});

test("N = 49 fills a wide screen, fits a laptop, and zooms both boards as one", async (t) => {
  const wide = { viewport: { width: 1920, height: 1080 } };
  const page = await open(t, "blizzard --fault no-regroup", generated("blizzard", "49"), wide);
  for (const { width, inView } of await boards(page)) assert.ok(inView && width > 49 * 16, `${width}`);
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.waitForFunction(() => Number(document.querySelector("canvas")?.clientHeight) < 650);
  assert.ok((await boards(page)).every(({ inView }) => inView));
  assert.deepEqual(await scrolls(page), [[0, 0], [0, 0]]);

  const whole = await pictures(page);
  // In Firefox, Playwright's own click first scrolls the page to its end.
  const button = await page.getByLabel("Zoom in").boundingBox();
  await page.mouse.click((button?.x ?? 0) + 9, (button?.y ?? 0) + 9);
  await page.keyboard.press("+");
  assert.ok((await boards(page)).every(({ inView }) => inView));
  await page.$eval(".side + .side .pane", (pane) => pane.scrollTo(0, 1e4));
  await page.waitForFunction(() => document.querySelector(".pane")?.scrollLeft === 0);
  const [left, right] = await scrolls(page);
  assert.deepEqual(left, right);
  const height = await page.$eval("canvas", (canvas) => canvas.clientHeight);
  await page.hover(".board", { position: { x: 24, y: height - 10 } });
  assert.match((await page.getAttribute(".board", "title")) ?? "", /^row 49, column 1 /);
  await page.getByLabel("Zoom out").click();
  await page.keyboard.press("-");
  assert.deepEqual(await pictures(page), whole);
});

test("on a phone, a zoomed board goes to the cells that differ", async (t) => {
  const rows = Array.from({ length: 20 }, (_, row) => "-1 ".repeat(18) + (row < 18 ? "-1 -1" : "1 2"));
  const page = await open(t, "school --fault tie-keeps-first", `20 2\n${rows.join("\n")}\n`, PHONE);
  await page.click("#jump");
  await page.keyboard.press("ArrowRight");
  const [width, height] = await page.$eval("canvas", (one) => [one.clientWidth, one.clientHeight]);
  await page.hover(".side + .side .board", { position: { x: width - 10, y: height - 10 } });
  assert.equal(await page.getAttribute(".side + .side .board", "title"), "row 20, column 20");
});
