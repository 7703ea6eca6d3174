const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [N] = lines[0].split(" ").map(Number);
const DIRS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

const getGroups = (board) => {
  const visited = Array.from({ length: N }, () => Array(N).fill(false));
  const groups = [];
  board.forEach((line, row) => {
    line.forEach((color, col) => {
      if (color === null || color <= 0 || visited[row][col]) return;
      const cells = [];
      const queue = [[row, col]];
      visited[row][col] = true;
      while (queue.length) {
        const [r, c] = queue.shift();
        cells.push([r, c]);
        for (const [dr, dc] of DIRS) {
          const nr = r + dr;
          const nc = c + dc;
          const next = board[nr]?.[nc];
          if ((next === color || next === 0) && !visited[nr][nc]) {
            visited[nr][nc] = true;
            queue.push([nr, nc]);
          }
        }
      }
      const rainbows = cells.filter(([r, c]) => board[r][c] === 0);
      rainbows.forEach(([r, c]) => {
        visited[r][c] = false;
      });
      groups.push({ cells, rainbow: rainbows.length, row, col });
    });
  });
  return groups.filter((g) => g.cells.length >= 2);
};

const compare = (a, b) =>
  b.cells.length - a.cells.length || b.rainbow - a.rainbow || b.row - a.row || b.col - a.col;

const gravity = (board) => {
  const result = board.map((line) => line.map((v) => (v === -1 ? -1 : null)));
  for (let c = 0; c < N; c++) {
    const stack = [];
    for (let r = 0; r <= N; r++) {
      if (r === N || board[r][c] === -1) {
        for (let k = r - 1; stack.length > 0; k--) {
          result[k][c] = stack.pop();
        }
      } else if (board[r][c] !== null) {
        stack.push(board[r][c]);
      }
    }
  }
  return result;
};

const rotate = (board) => board.map((line, r) => line.map((_, c) => board[c][N - 1 - r]));

const solution = (initial) => {
  let board = initial;
  let answer = 0;
  while (true) {
    const [target] = getGroups(board).sort(compare);
    if (!target) return answer;
    for (const [r, c] of target.cells) {
      board[r][c] = null;
    }
    answer += target.cells.length ** 2;
    board = gravity(board);
    board = rotate(board);
    board = gravity(board);
  }
};

console.log(solution(lines.slice(1, N + 1).map((s) => s.trim().split(" ").map(Number))));
