const input = require('fs').readFileSync(0).toString().trim().split(/\s+/).map(Number);
let cursor = 0;
const N = input[cursor++];
const M = input[cursor++];
const center = (N - 1) / 2;

function buildOrder() {
  const order = Array.from(Array(N), () => new Array(N).fill(-1));
  const turns = [[0, -1], [1, 0], [0, 1], [-1, 0]];
  let y = center;
  let x = center;
  let count = 0;
  for (let t = 0; count < N * N - 1; t++) {
    const [dy, dx] = turns[t % 4];
    for (let step = 0; step <= t >> 1 && count < N * N - 1; step++) {
      y += dy;
      x += dx;
      order[y][x] = count++;
    }
  }
  return order;
}

const order = buildOrder();
const flat = [];
for (let i = 0; i < N; i++) {
  for (let j = 0; j < N; j++) {
    const value = input[cursor++];
    if (order[i][j] >= 0) flat[order[i][j]] = value;
  }
}

// 구슬을 문자열 하나로 관리
let beads = flat.filter((v) => v > 0).join('');
let answer = 0;

function shoot(d, s) {
  const dy = [-1, 1, 0, 0][d - 1];
  const dx = [0, 0, -1, 1][d - 1];
  for (let k = s; k > 0; k--) {
    const at = order[center + dy * k][center + dx * k];
    beads = beads.slice(0, at) + beads.slice(at + 1);
  }
}

function burst() {
  const before = beads.length;
  beads = beads.replace(/1{4,}|2{4,}|3{4,}/g, (run) => {
    answer += Number(run[0]) * run.length;
    return '';
  });
  return beads.length < before;
}

function split() {
  const runs = beads.match(/1+|2+|3+/g) || [];
  let next = '';
  for (const run of runs) {
    next += `${run.length}${run[0]}`;
  }
  beads = next.slice(0, N * N - 1);
}

for (let i = 0; i < M; i++) {
  const d = input[cursor++];
  const s = input[cursor++];
  shoot(d, s);
  let changed = true;
  while (changed) {
    changed = burst();
  }
  split();
}
console.log(answer);
