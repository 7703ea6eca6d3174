// Fills the page, and moves through the steps by button, slider, key and timer.

import { cellName, cellsOfInterest, drawBoard, element, lineOf, tableOf } from "./board.js";
import { address, program, setting, steps, tab, tabs, viewer, word } from "./frames.js";
import { addPane, canZoom, fitPanes, follow, followAgain, zoom } from "./panes.js";
import { chip, forgetTiles } from "./tiles.js";

const STEP_MILLISECONDS = 900;
const SPEEDS = [1, 4, 20];

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
const find = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

const scrub = /** @type {HTMLInputElement} */ (find("#scrub"));
const roundField = /** @type {HTMLInputElement} */ (find("#round"));
const lastStep = steps.length - 1;
const parting = setting.elsewhere ? -1 : steps.findIndex((step) => step.differs);
const isComparison = steps[0].frames.length > 1;
const rounds = steps.map((step) => Math.max(...step.frames.map((frame) => frame?.round ?? 0)));
const frames = steps.flatMap((step) => step.frames).filter((frame) => frame !== null);
const lastRound = frames.reduce((most, { round, over }) => (over ? most : Math.max(most, round)), 0);
const sides = steps[0].frames.map((_, side) => addSide(side));
let current = Math.trunc(Number(address.get("step"))) - 1;
if (!steps[current]) current = setting.code ? parting : 0;
let speed = SPEEDS[0];
/** @type {number | undefined} */
let timer;

/** @param {number} side */
function addSide(side) {
  const template = /** @type {HTMLTemplateElement} */ (find("#side"));
  const card = document.importNode(find(".side", template.content), true);
  const canvas = /** @type {HTMLCanvasElement} */ (find(".board", card));
  canvas.onmousemove = (event) => (canvas.title = cellName(event));
  addPane(find(".pane", card), drawBoards);
  find(".label", card).textContent = isComparison ? word(`side${side}`) : "";
  find("#sides").append(card);
  return { card, canvas, viewAt: viewer(side) };
}

/**
 * Text, with what stands between backticks set as code.
 * @param {string} text
 */
function withNames(text) {
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? element("code", part) : part));
}

/** Lists the program, scrolled to the line that is suspected most. */
function fillCode() {
  if (!setting.code || !program) return;
  const { pieces, marked } = setting.code;
  const lines = program.source.map((text, index) => {
    const number = index + 1;
    const isListed = pieces.some(([first, last]) => first <= number && number <= last);
    const rank = marked.includes(number) ? `${marked.indexOf(number) + 1}> ` : "";
    const line = element(isListed ? "mark" : "span", element("small", rank + number), text);
    line.classList.toggle("likely", rank !== "");
    return line;
  });
  find("#program").hidden = false;
  find("#code").append(...lines);
  const first = lines[marked[0] - 1];
  if (first) find("#code").scrollTop = first.offsetTop - 8 * first.offsetHeight;
}

/** The way back to a folder's table, and to each mistake. */
function fillLinks() {
  /** @type {(href: string, text: string) => HTMLElement} */
  const link = (href, text) => Object.assign(element("a", text), { href });
  if (program?.table) find("#links").append(link(program.table, word("back")));
  for (const [index, one] of tabs.length > 1 ? tabs.entries() : []) {
    const made = link(`#mistake=${index + 1}`, word("finding", index + 1));
    if (one === tab) made.setAttribute("aria-current", "page");
    find("#links").append(made);
  }
}

function fillPage() {
  document.documentElement.lang = setting.lang;
  document.title = [program?.file, setting.title, "sharkfuzz"].filter(Boolean).join(" · ");
  find("#title").textContent = setting.title;
  find("#input").textContent = setting.input;
  for (const [label, text] of setting.notes) {
    find("#notes").append(element("dt", label), element("dd", ...withNames(text)));
  }
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(node.getAttribute("data-word") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = word(node.getAttribute("data-label") ?? "");
    node.setAttribute("title", node.ariaLabel);
  }
  document.body.style.setProperty("--size", String(setting.size));
  find("#sides").classList.toggle("own", Boolean(setting.code));
  find("#verdict").hidden = !isComparison;
  find("#elsewhere").textContent = setting.elsewhere;
  find("#jump").hidden = parting < 0;
  find("#rounds").hidden = rounds[0] >= lastRound;
  find("#speed").textContent = `${speed}×`;
  roundField.max = String(lastRound);
  scrub.max = String(lastStep);
}

/**
 * Makes a node as tall as the tallest of its texts makes it, so that nothing under it jumps.
 * @param {HTMLElement} node
 * @param {HTMLElement} holder The part of it that takes the texts.
 * @param {Iterable<string>} texts
 */
function reserve(node, holder, texts) {
  node.style.minHeight = "";
  const heights = [...texts].map((text) => {
    holder.textContent = text;
    return node.getBoundingClientRect().height;
  });
  node.style.minHeight = `${Math.ceil(Math.max(...heights))}px`;
}

/** Fits the boards between the notes and the controls, or under long notes to a screen of their own. */
function layOut() {
  find("#sides").style.minHeight = "";
  reserve(find("#verdict"), find("#verdict"), ["parts", "apart", "same", ...(setting.code ? ["unseen"] : [])].map((key) => word(key)));
  const most = frames.reduce((highest, { score }) => Math.max(highest, score), 0);
  const { card } = sides[sides.length - 1];
  find(".score", card).textContent = `≠ ${word("score", most)}`;
  find(".score", card).classList.add("apart");
  const shapes = new Set(frames.map(({ title }) => title.replace(/\d/g, "0")));
  reserve(find("h2", card), find(".title", card), shapes);

  const [pane, stage] = [".pane", "main"].map((one) => find(one).getBoundingClientRect().top);
  const floor = document.documentElement.clientHeight - find("nav").offsetHeight - 6;
  const [underNotes, alone] = [floor - pane - scrollY, floor - (pane - stage)];
  fitPanes(Math.max(underNotes > 0.6 * alone ? underNotes : alone, 160));
  forgetTiles();
  drawLegend();
  show(current);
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

function drawBoards() {
  const views = sides.map(({ viewAt }) => viewAt(current));
  sides.forEach(({ canvas }, side) => drawBoard(canvas, views[side], views[1 - side]));
}

/** @param {number} step */
function show(step) {
  current = Math.max(0, Math.min(step, lastStep));
  const views = sides.map(({ viewAt }) => viewAt(current));
  if (canZoom().out) follow(cellsOfInterest(views[0], views[1]));
  sides.forEach(({ card, canvas }, side) => {
    const [view, other] = [views[side], views[1 - side]];
    const { title, text, score, groups = [] } = view.frame;
    const scoresDiffer = isComparison && other.frame.score !== score;
    find(".title", card).textContent = canvas.ariaLabel = title;
    find(".sentence", card).replaceChildren(...withNames(view.waits ? word("waits") + text : text));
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
  const { differs, unseen = false } = steps[current];
  const state = differs ? "apart" : unseen ? "unseen" : "same";
  find("#verdict").textContent = word(current === parting && tab === tabs[0] ? "parts" : state);
  find("#sides").classList.toggle("unseen", unseen);
  find("#verdict").classList.toggle("apart", differs);
  find("#count").textContent = `${current + 1} / ${steps.length}`;
  for (const id of ["#first", "#previous"]) find(id).ariaDisabled = String(current === 0);
  for (const id of ["#next", "#last"]) find(id).ariaDisabled = String(current === lastStep);
  find("#smaller").ariaDisabled = String(!canZoom().out);
  find("#larger").ariaDisabled = String(!canZoom().in);
  roundField.value = String(Math.min(rounds[current], lastRound));
  scrub.value = String(current);
  scrub.ariaValueText = views[0].frame.title;
  // A page that shrank would scroll under the reader.
  find("#sides").style.minHeight = `${find("#sides").offsetHeight}px`;
}

/** Scrolls boards that lie under the controls into view. */
function reveal() {
  const [stage, pane, controls] = ["main", ".pane", "nav"].map((one) => find(one).getBoundingClientRect());
  if (pane.bottom > controls.top) scrollBy(0, stage.top);
}

function pause() {
  clearTimeout(timer);
  timer = undefined;
  find("#play").textContent = word("play");
}

function keepStep() {
  address.set("step", String(current + 1));
  history.replaceState(null, "", `#${address}`);
}

/** @param {number} step */
function goTo(step) {
  pause();
  show(step);
  reveal();
  keepStep();
}

/**
 * Plays to the first difference, or to the end.
 * @param {number} step
 */
function playFrom(step) {
  if (step >= lastStep || step === parting) return goTo(step);
  find("#play").textContent = word("pause");
  timer = window.setTimeout(() => playFrom(step + 1), STEP_MILLISECONDS / speed);
  show(step);
}

function togglePlay() {
  if (timer !== undefined) return goTo(current);
  playFrom(current === lastStep ? 0 : current + 1);
  reveal();
}

function changeSpeed() {
  speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  find("#speed").textContent = `${speed}×`;
}

/** @param {1 | -1} direction */
function zoomBy(direction) {
  zoom(direction);
  forgetTiles();
  find("#sides").style.minHeight = "";
  show(current);
  reveal();
}

/** @param {1 | -1} direction */
function goByRound(direction) {
  const start = rounds.indexOf(direction > 0 ? rounds[current] + 1 : rounds[current - 1]);
  goTo(start < 0 ? direction * lastStep : start);
}

function goToRound() {
  const wanted = Math.min(roundField.valueAsNumber, lastRound);
  goTo(Number.isNaN(wanted) ? current : rounds.findIndex((round) => round >= wanted));
}

function goToParting() {
  if (parting < 0) return;
  followAgain();
  goTo(parting);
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
  setTimeout(() => (button.textContent = word("copy")), 4000);
}

/** @type {Record<string, (event: KeyboardEvent) => void>} */
const KEYS = {
  ArrowLeft: (event) => (event.shiftKey ? goByRound(-1) : goTo(current - 1)),
  ArrowRight: (event) => (event.shiftKey ? goByRound(1) : goTo(current + 1)),
  Home: () => goTo(0),
  End: () => goTo(lastStep),
  Space: togglePlay,
  KeyD: goToParting,
  KeyR: () => roundField.focus(),
  "+": () => zoomBy(1),
  "=": () => zoomBy(1),
  "-": () => zoomBy(-1),
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  // Letters go by their position, since a Korean layout gives others.
  const action = KEYS[event.key] ?? KEYS[event.code];
  const target = /** @type {Element} */ (event.target);
  if (target === roundField && event.key === "Escape") show(current);
  if (target === roundField && ["Enter", "Escape"].includes(event.key)) roundField.blur();
  const scrolls = event.key.startsWith("Arrow") && !event.shiftKey && target.scrollWidth > target.clientWidth;
  const takesKeys = target === roundField || (scrolls && target.matches(".pane.zoomed, pre"));
  const isTaken = event.code === "Space" ? target.matches("button, summary") : takesKeys;
  if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(event);
}

document.onkeydown = onKey;
// Space presses only a button that was reached by keyboard. After a click, it plays.
document.onclick = ({ detail, target }) => {
  const pressed = /** @type {Element} */ (target).closest("button, summary");
  if (detail > 0 && pressed instanceof HTMLElement) pressed.blur();
};
// What is typed replaces the number, also after a click.
roundField.onfocus = roundField.onclick = () => {
  pause();
  roundField.select();
};
window.onhashchange = () => location.reload();
roundField.onchange = goToRound;
scrub.oninput = () => goTo(Number(scrub.value));
find("#first").onclick = () => goTo(0);
find("#previous").onclick = () => goTo(current - 1);
find("#next").onclick = () => goTo(current + 1);
find("#last").onclick = () => goTo(lastStep);
find("#jump").onclick = goToParting;
find("#play").onclick = togglePlay;
find("#copy").onclick = copyInput;
find("#speed").onclick = changeSpeed;
find("#smaller").onclick = () => zoomBy(-1);
find("#larger").onclick = () => zoomBy(1);
// A phone's keyboard resizes the window, and must not wipe the number that is being typed.
window.onresize = () => document.activeElement === roundField || layOut();
matchMedia("(prefers-color-scheme: dark)").onchange = layOut;

fillPage();
fillLinks();
fillCode();
pause();
layOut();
