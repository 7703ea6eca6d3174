N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]


def search(r, c):
    color = board[r][c]
    group, stack = {(r, c)}, [(r, c)]
    while stack:
        r, c = stack.pop()
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            inside = 0 <= nr < N and 0 <= nc < N
            if inside and (nr, nc) not in group and board[nr][nc] in (0, color):
                group.add((nr, nc))
                stack.append((nr, nc))
    return group


def candidates():
    done = set()
    for r in range(N):
        for c in range(N):
            if board[r][c] not in (None, -1, 0) and (r, c) not in done:
                group = search(r, c)
                normal = [(y, x) for y, x in group if board[y][x]]
                done.update(normal)
                if len(group) > 1:
                    yield len(group), len(group) - len(normal), min(normal), group


def gravity():
    for c in range(N):
        floor = N - 1
        for r in range(N - 1, -1, -1):
            if board[r][c] == -1:
                floor = r - 1
            elif board[r][c] is not None:
                board[r][c], board[floor][c] = board[floor][c], board[r][c]
                floor -= 1


score = 0
while best := max(candidates(), default=None):
    score += best[0] ** 2
    for r, c in best[-1]:
        board[r][c] = None
    gravity()
    board = [list(row) for row in zip(*board)][::-1]  # 반시계 방향 회전
    gravity()
print(score)
