"""Shark Middle School (problem 21609), with one mistake for `sharkfuzz check` to find."""

from __future__ import annotations

EMPTY, BLACK, RAINBOW = -2, -1, 0


def find_group(board: list[list[int]], row: int, column: int) -> set[tuple[int, int]]:
    colour = board[row][column]
    group, stack = {(row, column)}, [(row, column)]
    while stack:
        r, c = stack.pop()
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            inside = 0 <= y < len(board) and 0 <= x < len(board)
            if inside and (y, x) not in group and board[y][x] in (colour, RAINBOW):
                group.add((y, x))
                stack.append((y, x))
    return group


def best_group(board: list[list[int]]) -> set[tuple[int, int]]:
    def rank(group: set[tuple[int, int]]) -> tuple[int, int, tuple[int, int]]:
        return len(group), sum(board[r][c] == RAINBOW for r, c in group), min(group)

    groups: list[set[tuple[int, int]]] = []
    seen: set[tuple[int, int]] = set()
    for r, row in enumerate(board):
        for c, block in enumerate(row):
            if block > RAINBOW and (r, c) not in seen:
                groups.append(find_group(board, r, c))
                seen |= groups[-1]
    return max(reversed(groups), key=rank, default=set())


def gravity(board: list[list[int]]) -> None:
    for c in range(len(board)):
        floor = len(board) - 1
        for r in reversed(range(len(board))):
            if board[r][c] == BLACK:
                floor = r - 1
            elif board[r][c] != EMPTY:
                board[r][c], board[floor][c] = board[floor][c], board[r][c]
                floor -= 1


def main() -> None:
    n, _ = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    score = 0
    while len(group := best_group(board)) >= 2:
        score += len(group) ** 2
        for r, c in group:
            board[r][c] = EMPTY
        gravity(board)
        board = [[row[c] for row in board] for c in reversed(range(n))]
        gravity(board)
    print(score)


if __name__ == "__main__":
    main()
