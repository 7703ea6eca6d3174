const fs = require("fs");
const lines = fs.readFileSync(0, "utf8").trim().split("\n");
const [N, M] = lines[0].split(" ").map(Number);
const map = lines.slice(1, N + 1).map((v) => v.trim().split(" ").map(Number));
const magics = lines.slice(N + 1, N + 1 + M).map((v) => v.trim().split(" ").map(Number));

const center = Math.floor(N / 2);
const targets = [[], [], [], [], []];
let marbles = [];
let score = 0;

const init = () => {
  const dirs = [[0, -1], [1, 0], [0, 1], [-1, 0]];
  let r = center;
  let c = center;
  let dir = 0;
  let step = 1;
  let left = 1;
  for (let i = 0; i < N * N - 1; i++) {
    r += dirs[dir][0];
    c += dirs[dir][1];
    marbles.push(map[r][c]);
    if (c === center) targets[r < center ? 1 : 2].push(i);
    if (r === center) targets[c < center ? 3 : 4].push(i);
    left--;
    if (left === 0) {
      dir = (dir + 1) % 4;
      if (dir % 2 === 0) step++;
      left = step;
    }
  }
};

const cast = (d, s) => {
  for (let i = 0; i < s; i++) {
    const idx = targets[d][i];
    if (idx < marbles.length) marbles[idx] = 0;
  }
};

const explode = () => {
  const stack = [];
  let count = 0;
  let isBoom = false;
  for (let i = 0; i < marbles.length; i++) {
    stack.push(marbles[i]);
    count++;
    if (marbles[i] !== marbles[i + 1]) {
      if (count >= 4) {
        stack.splice(stack.length - count, count);
        score += marbles[i] * count;
        isBoom = true;
      }
      count = 0;
    }
  }
  marbles = stack;
  return isBoom;
};

const change = () => {
  const next = [];
  let count = 1;
  for (let i = 0; i < marbles.length; i++) {
    if (marbles[i] === marbles[i + 1]) {
      count++;
    } else {
      next.push(count, marbles[i]);
      count = 1;
    }
  }
  marbles = next.slice(0, N * N - 1);
};

init();
for (const [d, s] of magics) {
  cast(d, s);
  marbles = marbles.filter((v) => v !== 0);
  while (true) {
    if (!explode()) break;
  }
  change();
}

console.log(score);
