// One game's view: its board, and under that its line or its candidates.

import { setting, word } from "./frames.js";
import { chip, penFor, stroke, themed, tile } from "./tiles.js";

/** @typedef {import("./frames.js").View} View */
/** @typedef {import("./frames.js").Group} Group */
/** @typedef {import("./tiles.js").Mark} Mark */

const { size, places, spiral, empty } = setting;
/** The room for row and column numbers, in cells. */
const MARGIN = size > 20 ? 2 : size > 4 ? 1 : 0.5;
const UNITS = MARGIN + size + 0.5;
/** Even a small cell is drawn finely enough for someone who zooms in. */
const LEAST_CELL_PIXELS = 16;
const MOST_MARBLES = 48;
const MOST_ROWS = 6;

/** The cells of the spiral in order, the shark's first. */
const walk = [...places.keys()].sort((one, other) => (places[one] ?? -1) - (places[other] ?? -1));

/** @param {number} cell */
const rowAndColumn = (cell) => [Math.floor(cell / size), cell % size];

/** The spiral from corner to corner, in SVG's notation. */
const track = walk
  .filter((cell, at) => cell - walk[at - 1] !== walk[at + 1] - cell)
  .map((cell, at) => `${at ? "L" : "M"}${(cell % size) + 0.5} ${Math.floor(cell / size) + 0.5}`)
  .join("");

/**
 * The value to show at a place, and its marks.
 * @param {View} view
 * @param {View | undefined} other The other game.
 * @param {number} place
 * @returns {[number, Mark[]]}
 */
function look({ frame, cells, before, waits }, other, place) {
  const [now, old] = [cells[place] ?? empty, before[place] ?? empty];
  /** @type {Mark[]} */
  const marks = other && (other.cells[place] ?? empty) !== now ? ["differs"] : [];
  if (now === old || waits || !frame.marks) return [now, marks];
  if (frame.marks === "gone") return [old, [...marks, "gone"]];
  return [now, now === empty ? marks : [...marks, "changed"]];
}

/**
 * The edges of a group's cells that lie on its border, in SVG's notation.
 * @param {Group} group
 */
function outline([, , , cells]) {
  const members = new Set(cells);
  const edges = cells.map((cell) => {
    const [y, x] = rowAndColumn(cell);
    const top = members.has(cell - size) ? "" : `M${x} ${y}h1`;
    const bottom = members.has(cell + size) ? "" : `M${x} ${y + 1}h1`;
    const left = x > 0 && members.has(cell - 1) ? "" : `M${x} ${y}v1`;
    const right = x < size - 1 && members.has(cell + 1) ? "" : `M${x + 1} ${y}v1`;
    return top + bottom + left + right;
  });
  return edges.join("");
}

/** @param {CanvasRenderingContext2D} pen */
function drawRulers(pen) {
  // Browsers round very small fonts, so the numbers are drawn at a hundred times the scale.
  pen.save();
  pen.scale(0.01, 0.01);
  pen.fillStyle = themed("soft");
  pen.font = `${size < 10 ? 30 : 44 * MARGIN}px system-ui, sans-serif`;
  const every = size > 20 ? 5 : 1;
  for (let number = every; number <= size; number += every) {
    pen.fillText(String(number), 100 * number - 50, -40 * MARGIN);
    pen.fillText(String(number), -45 * MARGIN, 100 * number - 50);
  }
  pen.restore();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {View} view
 * @param {View | undefined} other
 * @param {Group} [picked] The group to bring out, if not the winner.
 */
export function drawBoard(canvas, view, other, picked = view.frame.groups?.[0]) {
  // An even number puts every tile on whole pixels, where it is copied without being scaled.
  const wanted = (canvas.clientWidth * devicePixelRatio) / UNITS;
  const cellPixels = Math.max(LEAST_CELL_PIXELS, 2 * Math.ceil(wanted / 2));
  const pen = penFor(canvas, UNITS * cellPixels, UNITS);
  pen.translate(MARGIN, MARGIN);
  drawRulers(pen);
  if (spiral) stroke(pen, track, themed("spiral"), 0.36);
  pen.imageSmoothingEnabled = false;
  const groups = view.frame.groups ?? [];
  const anchors = new Set(groups.map(([, , anchor]) => anchor));
  const members = new Set(picked?.[3]);
  places.forEach((place, cell) => {
    /** @type {[number | null, Mark[]]} */
    const [value, marks] = place === null ? [null, []] : look(view, other, place);
    if (picked && !members.has(cell)) marks.push("faded");
    if (anchors.has(cell)) marks.push("anchor");
    const [y, x] = rowAndColumn(cell);
    pen.drawImage(tile(value, marks, cellPixels), x, y, 1, 1);
  });
  stroke(pen, groups.map(outline).join(""), themed("soft"), 0.025);
  if (picked) stroke(pen, outline(picked), themed("ink"), 0.1);
}

/**
 * Names the cell under the pointer.
 * @param {HTMLCanvasElement} canvas
 * @param {MouseEvent} event
 */
export function cellName(canvas, { offsetX, offsetY }) {
  const scale = UNITS / canvas.clientWidth;
  const [row, column] = [offsetY, offsetX].map((at) => Math.floor(at * scale - MARGIN));
  if (Math.min(row, column) < 0 || Math.max(row, column) >= size) return "";
  const place = spiral ? places[row * size + column] : null;
  return word("cell", row + 1, column + 1) + (place === null ? "" : ` · ${word("place", place + 1)}`);
}

/**
 * @param {string} tag
 * @param {...(Node | string)} children Strings stay text.
 */
export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * The line, or the part of it where the games differ or the phase acts.
 * @param {View} view
 * @param {View | undefined} other
 */
export function lineOf(view, other) {
  /** @param {View} of */
  const reach = (of) => (of.frame.marks === "gone" ? of.before : of.cells).length;
  const length = Math.max(reach(view), other ? reach(other) : 0);
  if (length === 0) return [element("p", word("none"))];
  const all = Array.from({ length }, (_, place) => look(view, other, place));
  const differing = all.findIndex(([, marks]) => marks.includes("differs"));
  const focus = differing < 0 ? all.findIndex(([, marks]) => marks.length > 0) : differing;
  const start = Math.max(0, Math.min(focus - MOST_MARBLES / 4, length - MOST_MARBLES));
  const chips = all.slice(start, start + MOST_MARBLES).map(([value, marks], index) => {
    const marble = chip(value, marks);
    marble.title = word("place", start + index + 1);
    marble.classList.toggle("beyond", start + index >= walk.length - 1);
    return marble;
  });
  const caption = element("p", word("line", start + 1, start + chips.length));
  return [caption, element("div", ...chips)];
}

/**
 * The best candidates as a table.
 * @param {Group[]} groups
 * @param {(group?: Group) => void} pick Is told which row the pointer is on.
 */
export function tableOf(groups, pick) {
  if (groups.length === 0) return [];
  const rows = groups.slice(0, MOST_ROWS).map((group, index) => {
    const [colour, rainbows, anchor, cells] = group;
    const swatch = chip(colour, index === 0 ? ["chosen"] : []);
    const position = rowAndColumn(anchor).map((at) => at + 1);
    const values = [swatch, `${cells.length}`, `${rainbows}`, `(${position})`];
    const row = element("tr", ...values.map((value) => element("td", value)));
    row.onpointerenter = () => pick(group);
    return row;
  });
  const headings = ["colour", "size", "rainbows", "anchor"].map((key) => element("th", word(key)));
  const head = element("thead", element("tr", ...headings));
  const table = element("table", head, element("tbody", ...rows));
  table.onmouseleave = () => pick();
  const more = groups.length - rows.length;
  return more > 0 ? [table, element("p", word("more", more))] : [table];
}
