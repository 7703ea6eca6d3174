from collections import deque

EMPTY = -9
N, M = map(int, input().split())
board = []
for _ in range(N):
    board.append(list(map(int, input().split())))


def find_group():
    best = []
    best_rainbow = -1
    checked = [[0] * N for _ in range(N)]
    for r in range(N):
        for c in range(N):
            if board[r][c] <= 0 or checked[r][c]:
                continue
            color = board[r][c]
            seen = [[0] * N for _ in range(N)]
            seen[r][c] = 1
            queue = deque([(r, c)])
            group = []
            rainbow = 0
            while queue:
                cr, cc = queue.popleft()
                group.append((cr, cc))
                if board[cr][cc] == 0:
                    rainbow += 1
                else:
                    checked[cr][cc] = 1
                for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                    nr, nc = cr + dr, cc + dc
                    if nr < 0 or nr >= N or nc < 0 or nc >= N:
                        continue
                    if seen[nr][nc]:
                        continue
                    if board[nr][nc] in (0, color):
                        seen[nr][nc] = 1
                        queue.append((nr, nc))
            if len(group) < len(best):
                continue
            if len(group) == len(best) and rainbow < best_rainbow:
                continue
            best = group
            best_rainbow = rainbow
    return best


def drop(arr):
    new_arr = [[EMPTY] * N for _ in range(N)]
    for c in range(N):
        bottom = N - 1
        for r in range(N - 1, -1, -1):
            if arr[r][c] == -1:
                new_arr[r][c] = -1
                bottom = r - 1
            elif arr[r][c] != EMPTY:
                new_arr[bottom][c] = arr[r][c]
                bottom -= 1
    return new_arr


def rotate(arr):
    new_arr = [[0] * N for _ in range(N)]
    for r in range(N):
        for c in range(N):
            new_arr[N - 1 - c][r] = arr[r][c]
    return new_arr


answer = 0
while True:
    target = find_group()
    if len(target) < 2:
        break
    answer += len(target) * len(target)
    for r, c in target:
        board[r][c] = EMPTY
    board = drop(board)
    board = rotate(board)
    board = drop(board)
print(answer)
