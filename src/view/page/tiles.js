// The picture of one cell. Every value has a number or a shape, and every mark has a shape.

import { setting } from "./frames.js";

/** @typedef {"gone" | "changed" | "differs" | "anchor" | "chosen" | "faded"} Mark */
/** @typedef {CanvasRenderingContext2D} Pen */

/** Light enough for dark digits, and told apart with the common kinds of colour blindness. */
const FILLS = ["#6cbcf5", "#f7b53e", "#e794c3", "#4fcba4", "#b7a4fa"];
const RAINBOW_BANDS = ["#e5484d", "#f5a524", "#30a46c", "#3e7bfa"];
const DIGITS = "#111a26";
const [BLACK, RAINBOW] = [-1, 0];

/** @type {Map<string, HTMLCanvasElement>} */
const tiles = new Map();
/** @type {WeakMap<HTMLCanvasElement, string>} */
const addresses = new WeakMap();

/** The colours or the sizes have changed. */
export function forgetTiles() {
  tiles.clear();
}

/** @param {string} name A colour of the style sheet. */
export function themed(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/**
 * Clears a canvas and gives a pen for it.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width In the pen's units.
 * @param {number} height
 * @param {number} scale Pixels to a unit.
 */
export function penFor(canvas, width, height, scale) {
  [canvas.width, canvas.height] = [width, height].map((units) => Math.round(units * scale));
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.scale(scale, scale);
  pen.lineCap = pen.lineJoin = "round";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  return pen;
}

/**
 * @param {number | null} value Null is the shark.
 * @param {Mark[]} marks
 * @param {number} pixels
 */
export function tile(value, marks, pixels) {
  const key = `${value} ${marks} ${pixels}`;
  let canvas = tiles.get(key);
  if (!canvas) {
    canvas = document.createElement("canvas");
    const pen = penFor(canvas, 100, 100, pixels / 100);
    pen.globalAlpha = marks.includes("faded") && value !== BLACK ? 0.62 : 1;
    if (value === null) (setting.game === "maze" ? drawPlayer : drawShark)(pen);
    else drawValue(pen, value, marks.includes("gone"));
    pen.globalAlpha = 1;
    for (const mark of marks) drawMark(pen, mark);
    tiles.set(key, canvas);
  }
  return canvas;
}

/**
 * A tile to stand in running text.
 * @param {number} value
 * @param {Mark[]} marks
 */
export function chip(value, marks) {
  const canvas = tile(value, marks, 64);
  const src = addresses.get(canvas) ?? canvas.toDataURL();
  addresses.set(canvas, src);
  return Object.assign(new Image(), { src, alt: String(value), className: "chip" });
}

/**
 * @param {Pen} pen
 * @param {string} path In SVG's notation.
 * @param {string} colour
 * @param {number} width
 */
export function stroke(pen, path, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

/** @param {Pen} pen */
function drawShark(pen) {
  pen.fillStyle = themed("accent");
  pen.fill(new Path2D("M22 66Q34 24 72 16Q60 42 78 66Z"));
  stroke(pen, "M14 78q9 8 18 0q9 8 18 0q9 8 18 0q9 8 18 0", themed("accent"), 6);
}

/** @param {Pen} pen */
function drawPlayer(pen) {
  pen.fillStyle = themed("accent");
  pen.fill(new Path2D("M35 32a15 15 0 1 1 30 0a15 15 0 1 1-30 0M22 84q0-32 28-32t28 32Z"));
}

/**
 * @param {Pen} pen
 * @param {number} value
 * @param {boolean} isGone
 */
function drawValue(pen, value, isGone) {
  const shape = new Path2D();
  if (setting.spiral) shape.arc(50, 50, value === setting.empty ? 6 : 39, 0, 2 * Math.PI);
  else shape.roundRect(9, 9, 82, 82, 14);
  const isEmpty = value === setting.empty;
  // The spiral must not show through a marble that is gone.
  pen.fillStyle = themed("card");
  if (isGone) pen.fill(shape);
  if (isEmpty) pen.fillStyle = themed(setting.spiral ? "soft" : "track");
  else if (value === BLACK) pen.fillStyle = themed("black");
  else pen.fillStyle = value === RAINBOW ? "#f9edd2" : FILLS[(value - 1) % FILLS.length];

  pen.save();
  if (isGone || isEmpty) pen.globalAlpha = isGone ? 0.2 : 0.6;
  pen.fill(shape);
  pen.restore();
  if (isEmpty) return;
  if (isGone) {
    pen.setLineDash([9, 13]);
    pen.lineWidth = 5;
    pen.strokeStyle = themed("ink");
    pen.stroke(shape);
    pen.setLineDash([]);
  }
  if (value === BLACK) {
    stroke(pen, "M42 32 38 68M62 32 58 68M32 43h38M30 57h38", "#76839a", 4);
  } else if (value === RAINBOW && setting.game === "bomb") {
    pen.fillStyle = RAINBOW_BANDS[0];
    pen.fill(new Path2D("M25 56a23 23 0 1 1 46 0a23 23 0 1 1-46 0"));
    stroke(pen, "M58 36q4-16 18-14", DIGITS, 5);
  } else if (value === RAINBOW) {
    RAINBOW_BANDS.forEach((band, index) => {
      const radius = 31 - 7 * index;
      stroke(pen, `M${50 - radius} 64a${radius} ${radius} 0 0 1 ${2 * radius} 0`, band, 6);
    });
  } else {
    pen.fillStyle = isGone ? themed("soft") : DIGITS;
    pen.font = "700 48px system-ui, sans-serif";
    pen.fillText(String(value), 50, 53, 66);
  }
}

/**
 * @param {Pen} pen
 * @param {Mark} mark
 */
function drawMark(pen, mark) {
  const frame = "M18 4H82Q96 4 96 18V82Q96 96 82 96H18Q4 96 4 82V18Q4 4 18 4";
  if (mark === "changed") stroke(pen, "M40 78H60", DIGITS, 5);
  if (mark === "chosen") stroke(pen, frame, themed("ink"), 8);
  if (mark === "differs") stroke(pen, frame, themed("faulty"), 7);
  if (mark === "anchor") {
    const diamond = "M21 5 37 21 21 37 5 21Z";
    stroke(pen, diamond, "#fff", 8);
    pen.fillStyle = DIGITS;
    pen.fill(new Path2D(diamond));
  }
}
