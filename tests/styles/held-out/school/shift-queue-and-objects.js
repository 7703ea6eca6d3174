const input = require("fs").readFileSync(0).toString().trim().split("\n");
const [N] = input.shift().split(" ").map(Number);
let board = input.map((line) => line.trim().split(" ").map(Number));

const dx = [0, 0, -1, 1];
const dy = [-1, 1, 0, 0];

function bfs(sx, sy, visited) {
  const color = board[sx][sy];
  const queue = [[sx, sy]];
  const blocks = [[sx, sy]];
  const rainbows = [];
  visited[sx][sy] = true;

  while (queue.length) {
    const [x, y] = queue.shift();
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i];
      const ny = y + dy[i];
      if (nx < 0 || ny < 0 || nx >= N || ny >= N) continue;
      if (visited[nx][ny]) continue;
      if (board[nx][ny] !== color && board[nx][ny] !== 0) continue;
      visited[nx][ny] = true;
      queue.push([nx, ny]);
      blocks.push([nx, ny]);
      if (board[nx][ny] === 0) rainbows.push([nx, ny]);
    }
  }
  rainbows.forEach(([x, y]) => {
    visited[x][y] = false;
  });
  return { size: blocks.length, rainbow: rainbows.length, x: sx, y: sy, blocks };
}

function findBiggest() {
  const visited = Array.from({ length: N }, () => Array(N).fill(false));
  const groups = [];
  for (let i = 0; i < N; i++) {
    for (let j = 0; j < N; j++) {
      if (board[i][j] > 0 && !visited[i][j]) {
        const group = bfs(i, j, visited);
        if (group.size >= 2) groups.push(group);
      }
    }
  }
  groups.sort((a, b) => b.size - a.size || b.rainbow - a.rainbow || b.x - a.x || b.y - a.y);
  return groups[0];
}

function gravity() {
  for (let j = 0; j < N; j++) {
    let floor = N - 1;
    for (let i = N - 1; i >= 0; i--) {
      if (board[i][j] === -1) {
        floor = i - 1;
      } else if (board[i][j] >= 0) {
        const value = board[i][j];
        board[i][j] = -2;
        board[floor][j] = value;
        floor--;
      }
    }
  }
}

function rotate() {
  const next = [];
  for (let j = N - 1; j >= 0; j--) {
    const row = [];
    for (let i = 0; i < N; i++) {
      row.push(board[i][j]);
    }
    next.push(row);
  }
  board = next;
}

let answer = 0;
while (true) {
  const group = findBiggest();
  if (!group) break;

  for (const [x, y] of group.blocks) {
    board[x][y] = -2;
  }
  answer += group.size ** 2;

  gravity();
  rotate();
  gravity();
}

console.log(answer);
