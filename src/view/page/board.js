// One game's view: its board, and under that its line or its candidates.

import { setting, word } from "./frames.js";
import { RULER, camera, extent } from "./panes.js";
import { chip, penFor, stroke, themed, tile } from "./tiles.js";

/** @typedef {import("./frames.js").View} View */
/** @typedef {import("./frames.js").Group} Group */
/** @typedef {import("./tiles.js").Mark} Mark */

const { size, places, spiral, empty } = setting;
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
  if (frame.marks === "gone" && now === empty) return [old, [...marks, "gone"]];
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

/**
 * The cells to keep in view: those that differ, or else those that the phase acts on.
 * @param {View} view
 * @param {View | undefined} other
 */
export function cellsOfInterest(view, other) {
  const marked = walk.map((cell) => {
    const place = places[cell];
    return { cell, marks: place === null ? [] : look(view, other, place)[1] };
  });
  const choices = [
    marked.filter(({ marks }) => marks.includes("differs")).map(({ cell }) => cell),
    marked.filter(({ marks }) => marks.length > 0).map(({ cell }) => cell),
  ];
  return choices.find((cells) => cells.length > 0) ?? view.frame.groups?.[0][3] ?? [];
}

/**
 * The row and column numbers, which stay at the edges of a zoomed board.
 * @param {CanvasRenderingContext2D} pen In CSS pixels.
 */
function drawRulers(pen) {
  const { cell, left, top } = camera;
  pen.fillStyle = themed("card");
  pen.fillRect(0, 0, extent(), RULER - 2);
  pen.fillRect(0, 0, RULER - 2, extent());
  pen.fillStyle = themed("soft");
  pen.font = `${cell > 30 ? 12 : 10}px system-ui, sans-serif`;
  const every = cell >= (size > 9 ? 17 : 10) ? 1 : cell > 4 ? 5 : 10;
  for (let number = every; number <= size; number += every) {
    const [x, y] = [left, top].map((scrolled) => RULER + (number - 0.5) * cell - scrolled);
    if (x > RULER) pen.fillText(String(number), x, RULER / 2 - 1);
    if (y > RULER) pen.fillText(String(number), RULER / 2 - 1, y);
  }
}

/**
 * Draws the part of the board that its pane shows.
 * @param {HTMLCanvasElement} canvas
 * @param {View} view
 * @param {View | undefined} other
 * @param {Group} [pointed] The candidate that the pointer is on.
 */
export function drawBoard(canvas, view, other, pointed) {
  const pane = /** @type {HTMLElement} */ (canvas.closest(".pane"));
  const [width, height] = [pane.clientWidth, pane.clientHeight].map((px) => Math.min(px, extent()));
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  // Every tile lies on whole pixels, where it is copied without being scaled.
  const cellPixels = Math.max(LEAST_CELL_PIXELS, Math.ceil(camera.cell * devicePixelRatio));
  const scale = cellPixels / camera.cell;
  const pen = penFor(canvas, width, height, scale);
  const [left, top] = [camera.left, camera.top].map((by) => Math.round((RULER - by) * scale));
  pen.save();
  pen.setTransform(cellPixels, 0, 0, cellPixels, left, top);
  if (spiral) stroke(pen, track, themed("spiral"), 0.36);
  pen.imageSmoothingEnabled = false;
  const groups = view.frame.groups ?? [];
  const [winner] = groups;
  const anchors = new Set(groups.map(([, , anchor]) => anchor));
  const members = new Set((pointed ?? winner)?.[3]);
  places.forEach((place, cell) => {
    /** @type {[number | null, Mark[]]} */
    const [value, marks] = place === null ? [null, []] : look(view, other, place);
    if (winner && !members.has(cell)) marks.push("faded");
    if (anchors.has(cell)) marks.push("anchor");
    const [y, x] = rowAndColumn(cell);
    pen.drawImage(tile(value, marks, cellPixels), x, y, 1, 1);
  });
  stroke(pen, groups.map(outline).join(""), themed("soft"), 0.025);
  if (winner) stroke(pen, outline(winner), themed("ink"), 0.1);
  if (pointed && pointed !== winner) {
    pen.setLineDash([0.1, 0.2]);
    stroke(pen, outline(pointed), themed("accent"), 0.1);
  }
  pen.restore();
  drawRulers(pen);
}

/**
 * Names the cell under the pointer.
 * @param {MouseEvent} event
 */
export function cellName({ offsetX, offsetY }) {
  const point = [offsetY + camera.top, offsetX + camera.left];
  const [row, column] = point.map((at) => Math.floor((at - RULER) / camera.cell));
  if (Math.min(offsetX, offsetY) < RULER || Math.max(row, column) >= size) return "";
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
  // Where the two long headings do not fit, their pictures stand for them.
  const pictures = { rainbows: chip(0, []), anchor: chip(empty, ["anchor"]) };
  const headings = ["colour", "size"].map((key) => element("th", word(key)));
  for (const [key, picture] of Object.entries(pictures)) {
    picture.alt = picture.title = word(key);
    headings.push(element("th", picture, element("span", word(key))));
  }
  const head = element("thead", element("tr", ...headings));
  const table = element("table", head, element("tbody", ...rows));
  table.onmouseleave = () => pick();
  const more = groups.length - rows.length;
  return more > 0 ? [table, element("p", word("more", more))] : [table];
}
