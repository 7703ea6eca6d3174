// The panes through which the boards are seen: their size, their zoom, and the part that they
// show, which is the same in both.

import { setting } from "./frames.js";

/** In CSS pixels: the room for row and column numbers, and for an outline past the last cell. */
export const [RULER, RIM] = [18, 4];
const [LEAST_CELL, READABLE_CELL, AMPLE_CELL, MOST_CELL] = [9, 18, 28, 64];
/** The room under a board for its sentence, which only ample cells give way to. */
const TEXT_HEIGHT = 130;
const ZOOM_STEP = 1.5;

/** @type {HTMLElement[]} */
const panes = [];
/** A cell's width, and how far the panes are scrolled. */
export const camera = { cell: 0, left: 0, top: 0 };
/** The width of a cell at which the whole board fits. */
let wholeCell = 0;
/** @type {number | undefined} Unset until the reader zooms. */
let magnification;
/** The panes follow the game until the reader moves them. */
let follows = true;

export const extent = () => RULER + setting.size * camera.cell + RIM;
export const canZoom = () => ({ out: camera.cell > wholeCell, in: camera.cell < MOST_CELL });
export const followAgain = () => (follows = true);

/**
 * @param {HTMLElement} pane
 * @param {() => void} draw
 */
export function addPane(pane, draw) {
  panes.push(pane);
  pane.onscroll = () => {
    if (Math.hypot(pane.scrollLeft - camera.left, pane.scrollTop - camera.top) < 1) return;
    follows = false;
    moveTo(pane.scrollLeft, pane.scrollTop);
    draw();
  };
  // A finger drags by itself.
  /** @type {HTMLElement} */ (pane.firstElementChild).onpointermove = (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    pane.scrollBy(-event.movementX, -event.movementY);
  };
}

/**
 * @param {number} left
 * @param {number} top
 */
function moveTo(left, top) {
  for (const pane of panes) {
    // To set it anew would stop a pane that is gliding.
    if (pane.scrollLeft !== left || pane.scrollTop !== top) pane.scrollTo(left, top);
  }
  [camera.left, camera.top] = [panes[0].scrollLeft, panes[0].scrollTop];
}

/** How many columns and rows a pane shows. */
const span = () =>
  [panes[0].clientWidth, panes[0].clientHeight].map(
    (pixels) => (Math.min(pixels, extent()) - RULER) / camera.cell,
  );

/** @param {number[]} point A column and a row. */
function centre([x, y]) {
  const [columns, rows] = span();
  moveTo((x - columns / 2) * camera.cell, (y - rows / 2) * camera.cell);
}

/** @param {number} cell */
function resize(cell) {
  const [columns, rows] = span();
  const middle = [camera.left / camera.cell + columns / 2, camera.top / camera.cell + rows / 2];
  const isFirst = camera.cell === 0;
  camera.cell = Math.max(wholeCell, Math.min(cell, MOST_CELL));
  for (const pane of panes) {
    pane.style.setProperty("--extent", `${extent()}px`);
    pane.classList.toggle("zoomed", canZoom().out);
    pane.tabIndex = canZoom().out ? 0 : -1;
  }
  centre(isFirst ? [setting.size / 2, setting.size / 2] : middle);
}

/**
 * Sizes the boards. One that is too wide to read starts zoomed in.
 * @param {number} height The most that a pane may take.
 */
export function fitPanes(height) {
  /** @param {number} pixels */
  const cellIn = (pixels) => (Math.floor(pixels) - 1 - RULER - RIM) / setting.size;
  const byWidth = cellIn(panes[0].offsetWidth);
  const byHeight = Math.max(cellIn(height - TEXT_HEIGHT), Math.min(cellIn(height), AMPLE_CELL));
  wholeCell = Math.min(byWidth, byHeight, MOST_CELL);
  const tallest = Math.min(height, Math.max(height - TEXT_HEIGHT, 2 * panes[0].offsetWidth));
  for (const pane of panes) pane.style.maxHeight = `${tallest}px`;
  const unasked = byWidth < LEAST_CELL ? READABLE_CELL : wholeCell;
  resize(magnification ? magnification * wholeCell : unasked);
}

/** @param {1 | -1} direction */
export function zoom(direction) {
  const wanted = camera.cell * ZOOM_STEP ** direction;
  resize(wanted < 1.1 * wholeCell ? wholeCell : wanted);
  magnification = camera.cell / wholeCell;
}

/**
 * Brings the first of the cells into view, unless one of them is there already.
 * @param {number[]} cells In reading order's numbers.
 */
export function follow(cells) {
  const [columns, rows] = span();
  const points = cells.map((cell) => [cell % setting.size, Math.floor(cell / setting.size)]);
  const isSeen = points.some(([column, row]) => {
    const [x, y] = [column - camera.left / camera.cell, row - camera.top / camera.cell];
    return x >= 0 && y >= 0 && x + 1 <= columns && y + 1 <= rows;
  });
  if (follows && points.length > 0 && !isSeen) centre(points[0].map((at) => at + 0.5));
}
