import sys
from itertools import groupby


def spiral(n):
    r = c = n // 2
    dr, dc = 0, -1
    cells = []
    for leg in range(2 * n - 1):
        for _ in range(min(leg // 2 + 1, n - 1)):
            r += dr
            c += dc
            cells.append((r, c))
        dr, dc = -dc, dr
    return cells


def runs_of(line):
    return [(color, len(list(g))) for color, g in groupby(line)]


def explode(line):
    gained = 0
    while True:
        kept = []
        for color, length in runs_of(line):
            if length >= 4:
                gained += color * length
            else:
                kept.extend([color] * length)
        if len(kept) == len(line):
            return kept, gained
        line = kept


def solve():
    read = sys.stdin.readline
    n, m = map(int, read().split())
    grid = [list(map(int, read().split())) for _ in range(n)]
    cells = spiral(n)
    number = {cell: i for i, cell in enumerate(cells)}
    line = [grid[r][c] for r, c in cells if grid[r][c]]
    moves = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
    mid = n // 2
    score = 0
    for _ in range(m):
        d, s = map(int, read().split())
        dr, dc = moves[d]
        hit = {number[mid + dr * k, mid + dc * k] for k in range(1, s + 1)}
        line = [v for i, v in enumerate(line) if i not in hit]
        line, gained = explode(line)
        score += gained
        line = [v for color, length in runs_of(line) for v in (length, color)]
        del line[n * n - 1:]
    print(score)


solve()
