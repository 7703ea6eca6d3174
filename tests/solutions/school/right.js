const lines = [];
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line.trim().split(" ")))
  .on("close", () => {
    console.log(solution(Number(lines[0][0]), lines.slice(1)));
    process.exit();
  });

// 칸은 한 글자: 검은색 #, 빈칸 .
function solution(N, rows) {
  let board = rows.slice(0, N).map((row) => row.map((cell) => (cell === "-1" ? "#" : cell)));
  const transpose = (grid) => grid.map((_, c) => grid.map((row) => row[c]));
  const settle = (part) => part.replaceAll(".", "").padStart(part.length, ".");
  const drop = (column) => [...column.join("").split("#").map(settle).join("#")];
  const gravity = (grid) => transpose(transpose(grid).map(drop));

  function spread(r, c, color, cells) {
    const cell = board[r]?.[c];
    if ((cell !== color && cell !== "0") || cells.has(r * N + c)) return cells;
    cells.set(r * N + c, cell);
    for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) spread(r + dr, c + dc, color, cells);
    return cells;
  }

  let score = 0;
  for (;;) {
    const groups = [];
    const used = new Set();
    board.forEach((row, r) =>
      row.forEach((color, c) => {
        if (!(color > 0) || used.has(r * N + c)) return;
        const cells = spread(r, c, color, new Map());
        cells.forEach((_, key) => used.add(key));
        const rainbow = [...cells.values()].filter((cell) => cell === "0").length;
        if (cells.size >= 2) groups.push({ cells, rainbow, r, c });
      }),
    );
    if (groups.length === 0) return score;
    groups.sort((a, b) => b.cells.size - a.cells.size || b.rainbow - a.rainbow || b.r - a.r || b.c - a.c);
    for (const key of groups[0].cells.keys()) board[Math.floor(key / N)][key % N] = ".";
    score += groups[0].cells.size ** 2;
    board = gravity(board);
    board = transpose(board).reverse();
    board = gravity(board);
  }
}
