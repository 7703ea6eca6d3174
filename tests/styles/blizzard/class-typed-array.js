"use strict";

const fs = require("fs");

class Spiral {
  constructor(grid) {
    this.size = grid.length;
    this.cells = new Int32Array(this.size * this.size);
    this.indexOf = new Map();
    this.destroyed = { 1: 0, 2: 0, 3: 0 };

    const half = Math.floor(this.size / 2);
    let row = 0;
    let col = 0;
    for (let index = 0; index < this.cells.length; index += 1) {
      this.cells[index] = grid[half + row][half + col];
      this.indexOf.set(`${row},${col}`, index);
      if (row <= -Math.abs(col)) {
        col -= 1;
      } else if (col < 0 && row < -col) {
        row += 1;
      } else if (row > 0 && col < row) {
        col += 1;
      } else {
        row -= 1;
      }
    }
  }

  cast(direction, distance) {
    for (let k = 1; k <= distance; k += 1) {
      const offset = direction % 2 === 1 ? -k : k;
      const key = direction <= 2 ? `${offset},0` : `0,${offset}`;
      this.cells[this.indexOf.get(key)] = 0;
    }
  }

  compact() {
    const marbles = this.cells.filter((marble) => marble !== 0);
    this.cells.fill(0);
    this.cells.set(marbles, 1);
  }

  groups() {
    const found = [];
    let current = null;
    for (let index = 1; index < this.cells.length; index += 1) {
      const color = this.cells[index];
      if (color === 0) break;
      if (current === null || current.color !== color) {
        current = { color, start: index, count: 0 };
        found.push(current);
      }
      current.count += 1;
    }
    return found;
  }

  explode() {
    const large = this.groups().filter((group) => group.count >= 4);
    for (const { color, start, count } of large) {
      this.destroyed[color] += count;
      this.cells.fill(0, start, start + count);
    }
    return large.length > 0;
  }

  multiply() {
    const next = new Int32Array(this.cells.length);
    let index = 1;
    for (const { color, count } of this.groups()) {
      if (index >= next.length) break;
      next[index] = count;
      next[index + 1] = color;
      index += 2;
    }
    this.cells = next;
  }

  get score() {
    return this.destroyed[1] + 2 * this.destroyed[2] + 3 * this.destroyed[3];
  }
}

function main() {
  const rows = fs
    .readFileSync(0, "utf-8")
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" ").map(Number));
  const [n, m] = rows.shift();
  const spiral = new Spiral(rows.splice(0, n));
  for (const [direction, distance] of rows.slice(0, m)) {
    spiral.cast(direction, distance);
    spiral.compact();
    while (spiral.explode()) {
      spiral.compact();
    }
    spiral.multiply();
  }
  console.log(spiral.score);
}

main();
