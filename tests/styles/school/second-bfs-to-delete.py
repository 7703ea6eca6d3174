from collections import deque

EMPTY = -9
dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]


def in_range(r, c):
    return 0 <= r < N and 0 <= c < N


def count_group(sr, sc, color, check):
    queue = deque([(sr, sc)])
    check[sr][sc] = color
    total = 1
    zero = 0
    while queue:
        r, c = queue.popleft()
        for k in range(4):
            nr = r + dr[k]
            nc = c + dc[k]
            if not in_range(nr, nc) or check[nr][nc] == color:
                continue
            if arr[nr][nc] == color or arr[nr][nc] == 0:
                check[nr][nc] = color
                total += 1
                if arr[nr][nc] == 0:
                    zero += 1
                queue.append((nr, nc))
    return total, zero


def find_group():
    check = [[0] * N for _ in range(N)]
    groups = []
    for r in range(N):
        for c in range(N):
            if arr[r][c] >= 1 and check[r][c] == 0:
                total, zero = count_group(r, c, arr[r][c], check)
                if total >= 2:
                    groups.append((total, zero, r, c))
    groups.sort(key=lambda g: (-g[0], -g[1], -g[2], -g[3]))
    return groups


def delete_group(sr, sc):
    color = arr[sr][sc]
    queue = deque([(sr, sc)])
    arr[sr][sc] = EMPTY
    cnt = 1
    while queue:
        r, c = queue.popleft()
        for k in range(4):
            nr = r + dr[k]
            nc = c + dc[k]
            if in_range(nr, nc) and arr[nr][nc] in (0, color):
                arr[nr][nc] = EMPTY
                cnt += 1
                queue.append((nr, nc))
    return cnt * cnt


def drop():
    for c in range(N):
        blank = 0
        for r in range(N - 1, -1, -1):
            if arr[r][c] == EMPTY:
                blank += 1
            elif arr[r][c] == -1:
                blank = 0
            elif blank > 0:
                arr[r + blank][c] = arr[r][c]
                arr[r][c] = EMPTY


def turn_left():
    temp = [row[:] for row in arr]
    for r in range(N):
        for c in range(N):
            arr[r][c] = temp[c][N - 1 - r]


N, M = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
answer = 0

while True:
    # 1. 가장 큰 블록 그룹 찾기
    groups = find_group()
    if len(groups) == 0:
        break
    row = groups[0][2]
    col = groups[0][3]
    # 2. 제거
    answer += delete_group(row, col)
    # 3. 중력
    drop()
    # 4. 반시계 회전
    turn_left()
    # 5. 중력
    drop()

print(answer)
