from collections import deque

DX = [0, 0, 1, -1]
DY = [1, -1, 0, 0]


def bfs(arr, x, y, visited):
    size = len(arr)
    q = deque([[x, y]])
    visited[x][y] = 1
    normal, rainbow = [[x, y]], []
    while q:
        cx, cy = q.popleft()
        for d in range(4):
            nx = cx + DX[d]
            ny = cy + DY[d]
            if nx < 0 or ny < 0 or nx >= size or ny >= size or visited[nx][ny]:
                continue
            if arr[nx][ny] == arr[x][y]:
                visited[nx][ny] = 1
                normal.append([nx, ny])
                q.append([nx, ny])
            elif arr[nx][ny] == 0:
                visited[nx][ny] = 1
                rainbow.append([nx, ny])
                q.append([nx, ny])
    for rx, ry in rainbow:
        visited[rx][ry] = 0
    return [len(normal) + len(rainbow), len(rainbow), x, y, normal + rainbow]


def gravity(arr):
    size = len(arr)
    for i in range(size - 2, -1, -1):
        for j in range(size):
            if arr[i][j] > -1:
                r = i
                while r + 1 < size and arr[r + 1][j] == -3:
                    arr[r + 1][j], arr[r][j] = arr[r][j], -3
                    r += 1
    return arr


def rotate(arr):
    size = len(arr)
    new = [[0] * size for _ in range(size)]
    for i in range(size):
        for j in range(size):
            new[size - 1 - j][i] = arr[i][j]
    return new


def solution():
    n, _ = map(int, input().split())
    arr = [list(map(int, input().split())) for _ in range(n)]
    answer = 0
    while True:
        visited = [[0] * n for _ in range(n)]
        groups = []
        for i in range(n):
            for j in range(n):
                if arr[i][j] > 0 and not visited[i][j]:
                    found = bfs(arr, i, j, visited)
                    if found[0] >= 2:
                        groups.append(found)
        if not groups:
            return answer
        top = max(groups)
        for x, y in top[4]:
            arr[x][y] = -3
        answer += top[0] * top[0]
        arr = gravity(arr)
        arr = rotate(arr)
        arr = gravity(arr)


print(solution())
