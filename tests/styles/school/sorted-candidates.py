import sys
from collections import deque

input = sys.stdin.readline
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


# 인접한 블록 찾기
def bfs(x, y, color):
    q = deque()
    q.append((x, y))
    visited[x][y] = True
    blocks = [(x, y)]
    rainbows = []
    while q:
        x, y = q.popleft()
        for d in range(4):
            nx = x + dx[d]
            ny = y + dy[d]
            if 0 <= nx < n and 0 <= ny < n and not visited[nx][ny]:
                if a[nx][ny] == color:
                    visited[nx][ny] = True
                    q.append((nx, ny))
                    blocks.append((nx, ny))
                elif a[nx][ny] == 0:
                    visited[nx][ny] = True
                    q.append((nx, ny))
                    rainbows.append((nx, ny))
    # 무지개 블록은 방문 해제
    for x, y in rainbows:
        visited[x][y] = False
    return len(blocks) + len(rainbows), len(rainbows), blocks + rainbows


# 중력
def gravity():
    for i in range(n - 2, -1, -1):
        for j in range(n):
            if a[i][j] >= 0:
                r = i
                while r + 1 < n and a[r + 1][j] == -2:
                    a[r + 1][j] = a[r][j]
                    a[r][j] = -2
                    r += 1


n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
score = 0
while True:
    visited = [[False] * n for _ in range(n)]
    groups = []
    for i in range(n):
        for j in range(n):
            if a[i][j] > 0 and not visited[i][j]:
                size, rainbow, cells = bfs(i, j, a[i][j])
                if size >= 2:
                    groups.append((size, rainbow, i, j, cells))
    if not groups:
        break
    groups.sort(reverse=True)
    for x, y in groups[0][4]:
        a[x][y] = -2
    score += groups[0][0] ** 2
    gravity()
    a = [list(row) for row in zip(*a)][::-1]
    gravity()
print(score)
