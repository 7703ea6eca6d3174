import sys


def get_group(board, y, x):
    size = len(board)
    color = board[y][x]
    stack = [(y, x)]
    group = {(y, x)}
    while stack:
        cy, cx = stack.pop()
        for dy, dx in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            ny = cy + dy
            nx = cx + dx
            if not (0 <= ny < size and 0 <= nx < size):
                continue
            if (ny, nx) in group:
                continue
            if board[ny][nx] == 0 or board[ny][nx] == color:
                group.add((ny, nx))
                stack.append((ny, nx))
    return group


def select(board):
    size = len(board)
    used = set()
    best_key = (0, 0, 0, 0)
    best_group = None
    for y in range(size):
        for x in range(size):
            if board[y][x] is None or board[y][x] <= 0:
                continue
            if (y, x) in used:
                continue
            group = get_group(board, y, x)
            rainbow_cnt = 0
            colored = []
            for gy, gx in group:
                if board[gy][gx] == 0:
                    rainbow_cnt += 1
                else:
                    colored.append((gy, gx))
                    used.add((gy, gx))
            if len(group) == 1:
                continue
            colored.sort()
            std_y, std_x = colored[0]
            key = (len(group), rainbow_cnt, std_y, std_x)
            if key > best_key:
                best_key = key
                best_group = group
    return best_group


def fall(board):
    size = len(board)
    result = [[None] * size for _ in range(size)]
    for x in range(size):
        bottom = size - 1
        for y in reversed(range(size)):
            if board[y][x] is None:
                continue
            if board[y][x] == -1:
                result[y][x] = -1
                bottom = y - 1
            else:
                result[bottom][x] = board[y][x]
                bottom -= 1
    return result


def solution():
    n, _ = map(int, sys.stdin.readline().split())
    board = []
    for _ in range(n):
        line = list(map(int, sys.stdin.readline().split()))
        board.append(line)

    point = 0
    while True:
        target = select(board)
        if target is None:
            break
        point += len(target) * len(target)
        for y, x in target:
            board[y][x] = None
        board = fall(board)
        board = list(map(list, zip(*board)))
        board = board[::-1]
        board = fall(board)
    print(point)


if __name__ == "__main__":
    solution()
