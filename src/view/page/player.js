// Fills the page, and moves through the steps by button, slider, key and timer.

import { cellName, drawBoard, element, lineOf, tableOf } from "./board.js";
import { setting, steps, viewer, word } from "./frames.js";
import { chip, forgetTiles } from "./tiles.js";

const STEP_MILLISECONDS = 900;

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
const find = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

const scrub = /** @type {HTMLInputElement} */ (find("#scrub"));
const speed = /** @type {HTMLSelectElement} */ (find("#speed"));
const lastStep = steps.length - 1;
const parting = steps.findIndex((step) => step.differs);
const isComparison = steps[0].frames.length > 1;
const rounds = steps.map((step) => Math.max(...step.frames.map((frame) => frame?.round ?? 0)));
const sides = steps[0].frames.map((_, side) => addSide(side));
let current = 0;
/** @type {number | undefined} */
let timer;

/** @param {number} side */
function addSide(side) {
  const template = /** @type {HTMLTemplateElement} */ (find("#side"));
  const card = document.importNode(find(".side", template.content), true);
  const canvas = /** @type {HTMLCanvasElement} */ (find(".board", card));
  canvas.onmousemove = (event) => (canvas.title = cellName(canvas, event));
  find(".label", card).textContent = isComparison ? word(`side${side}`) : "";
  find("#sides").append(card);
  return { card, canvas, viewAt: viewer(side) };
}

function fillPage() {
  document.documentElement.lang = setting.lang;
  document.title = `${setting.title} · sharkfuzz`;
  find("#title").textContent = setting.title;
  find("#input").textContent = setting.input;
  for (const [label, text] of setting.notes) {
    find("#notes").append(element("dt", label), element("dd", text));
  }
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(node.getAttribute("data-word") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = word(node.getAttribute("data-label") ?? "");
    node.setAttribute("title", node.ariaLabel);
  }
  find("#sides").classList.toggle("large", setting.size > 9);
  find("#sides").style.setProperty("--widest", `${(setting.size + 1) * 4}rem`);
  find("#sides").style.setProperty("--narrowest", `${Math.max(16, setting.size * 0.9)}rem`);
  find("#verdict").hidden = !isComparison;
  find("#jump").hidden = parting < 0;
  scrub.max = String(lastStep);
}

function drawLegend() {
  /** @type {import("./tiles.js").Mark[]} */
  const marks = setting.spiral ? ["gone", "changed"] : ["chosen", "anchor", "gone", "changed"];
  if (isComparison) marks.push("differs");
  const values = Object.keys(setting.words).map(Number).filter(Number.isInteger);
  find("#legend").replaceChildren(
    ...values.map((value) => element("li", chip(value, []), " ", word(String(value)))),
    ...marks.map((mark) => element("li", chip(1, [mark]), " ", word(mark))),
  );
}

/** @param {number} step */
function show(step) {
  current = Math.max(0, Math.min(step, lastStep));
  const views = sides.map(({ viewAt }) => viewAt(current));
  sides.forEach(({ card, canvas }, side) => {
    const [view, other] = [views[side], views[1 - side]];
    const { title, text, score, groups = [] } = view.frame;
    const scoresDiffer = isComparison && other.frame.score !== score;
    find(".title", card).textContent = canvas.ariaLabel = title;
    find(".sentence", card).textContent = view.waits ? word("waits") + text : text;
    // A screen reader cannot keep up with play.
    find(".sentence", card).ariaLive = timer === undefined ? "polite" : "off";
    find(".score", card).textContent = `${scoresDiffer ? "≠ " : ""}${word("score", score)}`;
    find(".score", card).classList.toggle("apart", scoresDiffer);
    /** @param {import("./frames.js").Group} [group] */
    const draw = (group) => drawBoard(canvas, view, other, group);
    draw();
    const detail = setting.spiral ? lineOf(view, other) : tableOf(groups, draw);
    find(".detail", card).replaceChildren(...detail);
  });
  const { differs } = steps[current];
  // A page of one round does not know what came before it.
  const isFirst = current === parting && rounds[0] === 0;
  find("#verdict").textContent = word(isFirst ? "parts" : differs ? "apart" : "same");
  find("#verdict").classList.toggle("apart", differs);
  find("#count").textContent = `${current + 1} / ${steps.length}`;
  for (const id of ["#first", "#previous"]) find(id).ariaDisabled = String(current === 0);
  for (const id of ["#next", "#last"]) find(id).ariaDisabled = String(current === lastStep);
  scrub.value = String(current);
  scrub.ariaValueText = views[0].frame.title;
}

function pause() {
  clearTimeout(timer);
  timer = undefined;
  find("#play").textContent = word("play");
}

/** @param {number} step */
function goTo(step) {
  pause();
  show(step);
}

/**
 * Plays to the first difference, or to the end.
 * @param {number} step
 */
function playFrom(step) {
  if (step >= lastStep || step === parting) return goTo(step);
  find("#play").textContent = word("pause");
  timer = window.setTimeout(() => playFrom(step + 1), STEP_MILLISECONDS / Number(speed.value));
  show(step);
}

function togglePlay() {
  if (timer === undefined) playFrom(current === lastStep ? 0 : current + 1);
  else pause();
}

/** @param {1 | -1} direction */
function goByRound(direction) {
  const start = rounds.indexOf(direction > 0 ? rounds[current] + 1 : rounds[current - 1]);
  goTo(start < 0 ? direction * lastStep : start);
}

function goToParting() {
  if (parting < 0) return;
  goTo(parting);
  const [sentence, controls] = [".sentence", "nav"].map((one) => find(one).getBoundingClientRect());
  if (sentence.bottom > controls.top) find("#verdict").scrollIntoView();
}

async function copyInput() {
  const button = find("#copy");
  try {
    await navigator.clipboard.writeText(setting.input);
    button.textContent = word("copied");
  } catch {
    // A page that is served without TLS has no clipboard.
    find("#source").setAttribute("open", "");
    find("#input").scrollIntoView({ block: "center" });
    getSelection()?.selectAllChildren(find("#input"));
    button.textContent = word("selected");
  }
  button.onblur = () => (button.textContent = word("copy"));
}

/** @type {Record<string, (event: KeyboardEvent) => void>} */
const KEYS = {
  ArrowLeft: (event) => (event.shiftKey ? goByRound(-1) : goTo(current - 1)),
  ArrowRight: (event) => (event.shiftKey ? goByRound(1) : goTo(current + 1)),
  Home: () => goTo(0),
  End: () => goTo(lastStep),
  Space: togglePlay,
  KeyD: goToParting,
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  // Letters go by their position, since a Korean layout gives others.
  const action = KEYS[event.key] ?? KEYS[event.code];
  const target = /** @type {Element} */ (event.target);
  const isTaken = target.matches(event.code === "Space" ? "button, select, summary" : "select");
  if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(event);
}

document.onkeydown = onKey;
scrub.oninput = () => goTo(Number(scrub.value));
find("#first").onclick = () => goTo(0);
find("#previous").onclick = () => goTo(current - 1);
find("#next").onclick = () => goTo(current + 1);
find("#last").onclick = () => goTo(lastStep);
find("#jump").onclick = goToParting;
find("#play").onclick = togglePlay;
find("#copy").onclick = copyInput;
window.onresize = matchMedia("(prefers-color-scheme: dark)").onchange = () => {
  forgetTiles();
  drawLegend();
  show(current);
};

fillPage();
drawLegend();
goTo(0);
