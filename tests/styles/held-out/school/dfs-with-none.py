import copy
import sys

sys.setrecursionlimit(10000)

dy = [0, 1, 0, -1]
dx = [1, 0, -1, 0]


def dfs(y, x, color, visit, cells):
    visit[y][x] = True
    cells.append([y, x])
    for k in range(4):
        ny = y + dy[k]
        nx = x + dx[k]
        if not (0 <= ny < n and 0 <= nx < n):
            continue
        if visit[ny][nx] or maps[ny][nx] is None:
            continue
        if maps[ny][nx] == color or maps[ny][nx] == 0:
            dfs(ny, nx, color, visit, cells)


def get_groups():
    groups = []
    for color in range(1, m + 1):
        visit = [[False for _ in range(n)] for _ in range(n)]
        for y in range(n):
            for x in range(n):
                if maps[y][x] == color and not visit[y][x]:
                    cells = []
                    dfs(y, x, color, visit, cells)
                    zero = 0
                    for a, b in cells:
                        if maps[a][b] == 0:
                            zero += 1
                    if len(cells) > 1:
                        groups.append((cells, zero, y, x))
    return groups


def delete_blocks(cells):
    global result
    for y, x in cells:
        maps[y][x] = None
    result += len(cells) ** 2


def fall():
    for x in range(n):
        for y in range(n - 1, 0, -1):
            if maps[y][x] is not None:
                continue
            up = y - 1
            while up >= 0 and maps[up][x] is None:
                up -= 1
            if up >= 0 and maps[up][x] != -1:
                maps[y][x] = maps[up][x]
                maps[up][x] = None


def turn_left():
    temp = copy.deepcopy(maps)
    for y in range(n):
        for x in range(n):
            maps[y][x] = temp[x][n - y - 1]


if __name__ == "__main__":
    n, m = map(int, sys.stdin.readline().split())
    maps = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    result = 0
    while True:
        candi = get_groups()
        if len(candi) == 0:
            break
        candi.sort(key=lambda g: (-len(g[0]), -g[1], -g[2], -g[3]))
        delete_blocks(candi[0][0])
        fall()
        turn_left()
        fall()
    print(result)
