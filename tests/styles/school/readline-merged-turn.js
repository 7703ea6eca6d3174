const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });

const tokens = [];
let n;
let map = [];

rl.on('line', function (line) {
  for (const t of line.split(/\s+/)) {
    if (t !== '') tokens.push(parseInt(t, 10));
  }
}).on('close', function () {
  n = tokens[0];
  for (let i = 0; i < n; i++) {
    map.push(tokens.slice(2 + i * n, 2 + (i + 1) * n));
  }
  let total = 0;
  let removed = removeLargest();
  while (removed > 0) {
    total += removed * removed;
    dropAndTurn();
    drop();
    removed = removeLargest();
  }
  console.log(String(total));
});

function search(y, x, color, group) {
  if (y < 0 || x < 0 || y >= n || x >= n) return 0;
  if (group.has(y * n + x)) return 0;
  if (map[y][x] !== color && map[y][x] !== 0) return 0;
  group.add(y * n + x);
  let rainbow = map[y][x] === 0 ? 1 : 0;
  rainbow += search(y, x + 1, color, group);
  rainbow += search(y + 1, x, color, group);
  rainbow += search(y, x - 1, color, group);
  rainbow += search(y - 1, x, color, group);
  return rainbow;
}

function removeLargest() {
  const checked = new Uint8Array(n * n);
  let maxGroup = new Set();
  let maxRainbow = -1;
  for (let y = 0; y < n; y++) {
    for (let x = 0; x < n; x++) {
      if (map[y][x] < 1 || checked[y * n + x]) continue;
      const group = new Set();
      const rainbow = search(y, x, map[y][x], group);
      for (const key of group) checked[key] = 1;
      if (group.size < maxGroup.size) continue;
      if (group.size === maxGroup.size && rainbow < maxRainbow) continue;
      maxGroup = group;
      maxRainbow = rainbow;
    }
  }
  if (maxGroup.size < 2) return 0;
  for (const key of maxGroup) {
    map[Math.floor(key / n)][key % n] = -3;
  }
  return maxGroup.size;
}

// 떨어뜨린 열이 그대로 회전한 판의 행이 된다
function dropAndTurn() {
  const turned = [];
  for (let x = n - 1; x >= 0; x--) {
    const row = new Array(n).fill(-3);
    let pos = n - 1;
    for (let y = n - 1; y >= 0; y--) {
      if (map[y][x] === -3) continue;
      if (map[y][x] === -1) pos = y;
      row[pos] = map[y][x];
      pos--;
    }
    turned.push(row);
  }
  map = turned;
}

function drop() {
  for (let x = 0; x < n; x++) {
    let pos = n - 1;
    for (let y = n - 1; y >= 0; y--) {
      const block = map[y][x];
      if (block === -1) {
        pos = y - 1;
      } else if (block >= 0) {
        map[y][x] = -3;
        map[pos][x] = block;
        pos--;
      }
    }
  }
}
