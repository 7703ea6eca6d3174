const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");

function solution(lines) {
  const [N] = lines[0].split(" ").map(Number);
  let board = lines.slice(1).map((line) => line.trim().split(" ").map(Number));
  let result = 0;

  function getGroups() {
    const moves = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    const taken = new Set();
    const groups = [];
    for (let i = 0; i < N; i++) {
      for (let j = 0; j < N; j++) {
        if (board[i][j] < 1 || taken.has(i * N + j)) continue;
        const ids = [i * N + j];
        let rainbow = 0;
        for (let k = 0; k < ids.length; k++) {
          for (const [a, b] of moves) {
            const x = Math.floor(ids[k] / N) + a;
            const y = (ids[k] % N) + b;
            if (x < 0 || y < 0 || x >= N || y >= N || ids.includes(x * N + y)) continue;
            if (board[x][y] !== 0 && board[x][y] !== board[i][j]) continue;
            if (board[x][y] === 0) rainbow += 1;
            ids.push(x * N + y);
            taken.add(x * N + y);
          }
        }
        if (ids.length > 1) groups.push({ ids, rainbow });
      }
    }
    return groups;
  }

  function fall() {
    for (let col = 0; col < N; col++) {
      let floor = N - 1;
      for (let row = N - 1; row >= 0; row--) {
        const value = board[row][col];
        if (value === -1) {
          floor = row - 1;
        } else if (value !== -2) {
          board[row][col] = -2;
          board[floor][col] = value;
          floor -= 1;
        }
      }
    }
  }

  while (true) {
    const groups = getGroups();
    if (groups.length === 0) break;
    groups.sort((p, q) => q.ids.length - p.ids.length || q.rainbow - p.rainbow || q.ids[0] - p.ids[0]);
    groups[0].ids.forEach((id) => {
      board[Math.floor(id / N)][id % N] = -2;
    });
    result += groups[0].ids.length ** 2;
    fall();
    board = board.map((row, i) => row.map((_, j) => board[j][N - 1 - i]));
    fall();
  }
  return result;
}

console.log(solution(input));
