const path = process.platform === "linux" ? "/dev/stdin" : 0;
const input = require("fs").readFileSync(path).toString().trim().split("\n");
const [[N], ...rows] = input.map((line) => line.trim().split(/\s+/).map(Number));
const spells = rows.splice(N);

// 바깥 줄부터 벗겨 내고 뒤집으면 칸 번호 순서가 된다.
function unroll(grid) {
  const cells = [];
  while (grid.length) {
    cells.push(...grid.shift());
    grid = (grid[0] || []).map((_, c) => grid.map((row) => row[c])).reverse();
  }
  return cells.reverse().slice(1);
}

// 상어에서 d 방향으로 k칸 떨어진 칸의 번호
const cellNumber = (d, k) => 4 * k * k + [0, 3, -1, -3, 1][d] * k;

function toRuns(marbles) {
  const runs = [];
  for (const color of marbles) append(runs, color, 1);
  return runs;
}

function append(runs, color, count) {
  const top = runs[runs.length - 1];
  if (top && top.color === color) top.count += count;
  else runs.push({ color, count });
}

let marbles = unroll(rows);
let score = 0;
for (const [d, s] of spells) {
  for (let k = 1; k <= s; k++) marbles[cellNumber(d, k) - 1] = 0;
  let runs = toRuns(marbles.filter((color) => color > 0));
  while (runs.some((run) => run.count >= 4)) {
    const next = [];
    for (const { color, count } of runs) {
      if (count >= 4) score += color * count;
      else append(next, color, count);
    }
    runs = next;
  }
  marbles = runs.flatMap((run) => [run.count, run.color]).slice(0, N * N - 1);
}
console.log(score);
