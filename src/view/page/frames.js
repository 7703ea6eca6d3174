// The data that Rust wrote into the page, and the cells of any frame in it.

/**
 * @typedef {object} Setting
 * @property {string} lang
 * @property {string} game
 * @property {string} title
 * @property {Record<string, string>} words
 * @property {[label: string, text: string][]} notes
 * @property {string | null} elsewhere Says where the games first differ, if not on this page.
 * @property {{pieces: number[][], marked: number[]} | null} code The suspected lines, if the second game is the program's own.
 * @property {string} input In the judge's format.
 * @property {number} size N.
 * @property {(number | null)[]} places Each cell's place in a frame's cells. The shark has none.
 * @property {boolean} spiral Whether the places form a line.
 * @property {number} empty The value of an empty cell.
 */

/** @typedef {[colour: number, rainbows: number, anchor: number, cells: number[]]} Group */

/**
 * @typedef {object} Frame
 * @property {number} round
 * @property {boolean} [over] Whether it is the end, which has a round of its own.
 * @property {string} title
 * @property {string} text
 * @property {number} score
 * @property {[keep: number, drop: number, ...added: number[]][]} edits To the cells before it.
 * @property {number[]} [before] Those cells, unless they are the last frame's.
 * @property {"gone" | "changed"} [marks] How to show the cells that it edits.
 * @property {Group[]} [groups] The winner comes first.
 */

/**
 * @typedef {object} Step
 * @property {(Frame | null)[]} frames The right game's, then the faulty one's. Null waits.
 * @property {boolean} differs
 * @property {boolean} [unseen] Whether the second game's board is unknown.
 */

/**
 * @typedef {object} View
 * @property {Frame} frame
 * @property {number[]} cells
 * @property {number[]} before
 * @property {boolean} waits Whether the frame belongs to an earlier step.
 */

/** @typedef {{source: string[], file: string, table: string | null}} Program */

/** @type {{program: Program | null, tabs: {setting: Setting, steps: Step[]}[]}} */
export const { program, tabs } = JSON.parse(document.getElementById("data")?.textContent ?? "");
/** The address holds the tab and the step, from 1, so that a reload keeps them. */
export const address = new URLSearchParams(location.hash.slice(1));
export const tab = tabs[Number(address.get("mistake")) - 1] ?? tabs[0];
export const { setting, steps } = tab;

/** Only one view in this many is kept, since all of them could fill a phone's memory. */
const KEPT_EVERY = 32;

/**
 * @param {View | undefined} view
 * @param {Frame | null} frame
 * @returns {View}
 */
function advanced(view, frame) {
  if (!frame) return { .../** @type {View} */ (view), waits: true };
  const before = frame.before ?? view?.cells ?? [];
  const cells = [];
  let from = 0;
  for (const [keep, drop, ...added] of frame.edits) {
    for (const end = from + keep; from < end; from++) cells.push(before[from]);
    from += drop;
    cells.push(...added);
  }
  return { frame, cells, before, waits: false };
}

/**
 * One game's view at any step.
 * @param {number} side
 * @returns {(step: number) => View}
 */
export function viewer(side) {
  const kept = [advanced(undefined, steps[0].frames[side])];
  return (step) => {
    const nearest = Math.min(Math.floor(step / KEPT_EVERY), kept.length - 1);
    let view = kept[nearest];
    for (let at = nearest * KEPT_EVERY + 1; at <= step; at++) {
      view = advanced(view, steps[at].frames[side]);
      if (at % KEPT_EVERY === 0) kept.push(view);
    }
    return view;
  };
}

/**
 * A fixed word, with the values in the places of its percent signs.
 * @param {string} key
 * @param {...number} values
 */
export function word(key, ...values) {
  return setting.words[key].replace(/%/g, () => String(values.shift()));
}
