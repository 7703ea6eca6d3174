import sys
from collections import deque

input = sys.stdin.readline

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

n, m = map(int, input().split())
graph = []
for _ in range(n):
    graph.append(list(map(int, input().split())))


def bfs(x, y, color):
    q = deque()
    q.append((x, y))
    visited[x][y] = True
    normal = [(x, y)]
    rainbow = []
    while q:
        cx, cy = q.popleft()
        for d in range(4):
            nx = cx + dx[d]
            ny = cy + dy[d]
            if nx < 0 or nx >= n or ny < 0 or ny >= n:
                continue
            if visited[nx][ny]:
                continue
            if graph[nx][ny] == color:
                visited[nx][ny] = True
                q.append((nx, ny))
                normal.append((nx, ny))
            elif graph[nx][ny] == 0:
                visited[nx][ny] = True
                q.append((nx, ny))
                rainbow.append((nx, ny))
    # 무지개 블록은 다른 그룹에서도 쓸 수 있다
    for rx, ry in rainbow:
        visited[rx][ry] = False
    return normal, rainbow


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


def rotate():
    new_graph = [[0] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            new_graph[n - 1 - j][i] = graph[i][j]
    return new_graph


score = 0
while True:
    visited = [[False] * n for _ in range(n)]
    max_cnt = 0
    max_rainbow = 0
    max_blocks = []
    for i in range(n):
        for j in range(n):
            if graph[i][j] > 0 and not visited[i][j]:
                normal, rainbow = bfs(i, j, graph[i][j])
                cnt = len(normal) + len(rainbow)
                if cnt < 2:
                    continue
                if cnt > max_cnt:
                    max_cnt = cnt
                    max_rainbow = len(rainbow)
                    max_blocks = normal + rainbow
                elif cnt == max_cnt and len(rainbow) >= max_rainbow:
                    max_rainbow = len(rainbow)
                    max_blocks = normal + rainbow
    if max_cnt == 0:
        break

    for x, y in max_blocks:
        graph[x][y] = -2
    score += max_cnt**2

    gravity()
    graph = rotate()
    gravity()

print(score)
