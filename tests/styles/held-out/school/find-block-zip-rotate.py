import sys
from collections import deque

input = sys.stdin.readline

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(x, y, color):
    q = deque()
    q.append((x, y))
    visited[x][y] = True
    normal = [(x, y)]
    rainbow = []
    while q:
        x, y = q.popleft()
        for d in range(4):
            nx = x + dx[d]
            ny = y + dy[d]
            if 0 <= nx < n and 0 <= ny < n and not visited[nx][ny]:
                if graph[nx][ny] == color:
                    visited[nx][ny] = True
                    q.append((nx, ny))
                    normal.append((nx, ny))
                elif graph[nx][ny] == 0:
                    visited[nx][ny] = True
                    q.append((nx, ny))
                    rainbow.append((nx, ny))
    # 무지개는 다른 색에서도 써야 한다
    for x, y in rainbow:
        visited[x][y] = False
    return [len(normal) + len(rainbow), len(rainbow), normal + rainbow]


def gravity():
    for i in range(n - 2, -1, -1):
        for j in range(n):
            if graph[i][j] > -1:
                r = i
                while True:
                    if r + 1 < n and graph[r + 1][j] == -2:
                        graph[r + 1][j] = graph[r][j]
                        graph[r][j] = -2
                        r += 1
                    else:
                        break


n, m = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
score = 0

while True:
    visited = [[False] * n for _ in range(n)]
    blocks = []
    for i in range(n):
        for j in range(n):
            if graph[i][j] > 0 and not visited[i][j]:
                info = bfs(i, j, graph[i][j])
                if info[0] >= 2:
                    blocks.append(info)
    if not blocks:
        break
    blocks.sort(reverse=True)

    for x, y in blocks[0][2]:
        graph[x][y] = -2
    score += blocks[0][0] ** 2

    gravity()
    graph = list(map(list, zip(*graph)))[::-1]
    gravity()

print(score)
