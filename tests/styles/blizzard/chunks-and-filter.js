const tokens = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let cursor = 0;
const n = tokens[cursor++];
const m = tokens[cursor++];
const half = (n - 1) / 2;

const order = Array.from({ length: n }, () => Array(n).fill(-1));
let [y, x, made] = [half, half, 0];
for (let leg = 0; made < n * n - 1; leg++) {
  const [dy, dx] = [[0, -1], [1, 0], [0, 1], [-1, 0]][leg % 4];
  for (let i = 0; i <= leg >> 1 && made < n * n - 1; i++) {
    y += dy;
    x += dx;
    order[y][x] = made++;
  }
}

let marbles = Array(n * n - 1).fill(0);
for (let r = 0; r < n; r++) {
  for (let c = 0; c < n; c++) {
    const value = tokens[cursor++];
    if (order[r][c] >= 0) marbles[order[r][c]] = value;
  }
}

const chunk = (list) => {
  const chunks = [];
  list.forEach((value, i) => {
    if (i > 0 && list[i - 1] === value) chunks[chunks.length - 1].push(value);
    else chunks.push([value]);
  });
  return chunks;
};

let score = 0;
for (let t = 0; t < m; t++) {
  const d = tokens[cursor++];
  const s = tokens[cursor++];
  for (let k = 1; k <= s; k++) {
    const r = half + [0, -k, k, 0, 0][d];
    const c = half + [0, 0, 0, -k, k][d];
    marbles[order[r][c]] = 0;
  }
  marbles = marbles.filter((value) => value > 0);
  for (;;) {
    const chunks = chunk(marbles);
    const big = chunks.filter((run) => run.length >= 4);
    if (big.length === 0) break;
    for (const run of big) score += run.length * run[0];
    marbles = chunks.filter((run) => run.length < 4).flat();
  }
  marbles = chunk(marbles).flatMap((run) => [run.length, run[0]]);
  marbles = marbles.slice(0, n * n - 1);
}
console.log(score);
