import sys

BLACK = -1
RAINBOW = 0


def component(board, start):
    colour = board[start]
    found = {start}
    stack = [start]
    while stack:
        r, c = stack.pop()
        for p in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if p not in found and board.get(p) in (colour, RAINBOW):
                found.add(p)
                stack.append(p)
    return found


def best_group(board):
    done = set()
    best_key = None
    best = set()
    for pos in sorted(board):
        if board[pos] <= 0 or pos in done:
            continue
        group = component(board, pos)
        done |= group
        if len(group) < 2:
            continue
        rainbows = sum(1 for p in group if board[p] == RAINBOW)
        key = (len(group), rainbows, pos)
        if best_key is None or key > best_key:
            best_key = key
            best = group
    return best


def fall(board, n):
    fallen = {}
    for c in range(n):
        floor = n - 1
        for r in reversed(range(n)):
            if (r, c) not in board:
                continue
            if board[r, c] == BLACK:
                floor = r
            fallen[floor, c] = board[r, c]
            floor -= 1
    return fallen


def turn(board, n):
    return {(n - 1 - c, r): v for (r, c), v in board.items()}


def main():
    n, _, *cells = map(int, sys.stdin.read().split())
    board = {divmod(i, n): v for i, v in enumerate(cells)}
    total = 0
    while True:
        group = best_group(board)
        if not group:
            return total
        total += len(group) * len(group)
        for p in group:
            del board[p]
        board = fall(board, n)
        board = turn(board, n)
        board = fall(board, n)


if __name__ == "__main__":
    print(main())
