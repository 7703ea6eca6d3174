from collections import deque


def init_index():
    r = n // 2
    c = n // 2
    dr = [0, 1, 0, -1]
    dc = [-1, 0, 1, 0]
    direction = 0
    dist = 1
    moved = 0
    for num in range(1, n * n):
        r += dr[direction]
        c += dc[direction]
        pos[num] = (r, c)
        moved += 1
        if moved == dist:
            moved = 0
            direction = (direction + 1) % 4
            if direction == 0 or direction == 2:
                dist += 1


def ice(d, s):
    r = n // 2
    c = n // 2
    for _ in range(s):
        if d == 1:
            r -= 1
        elif d == 2:
            r += 1
        elif d == 3:
            c -= 1
        else:
            c += 1
        grid[r][c] = 0


def pull():
    blank = deque()
    for num in range(1, n * n):
        r, c = pos[num]
        if grid[r][c] == 0:
            blank.append((r, c))
        elif blank:
            br, bc = blank.popleft()
            grid[br][bc] = grid[r][c]
            grid[r][c] = 0
            blank.append((r, c))


def boom():
    global answer
    is_boom = False
    targets = []
    cells = []
    color = -1
    for num in range(1, n * n):
        r, c = pos[num]
        if grid[r][c] == 0:
            break
        if grid[r][c] == color:
            cells.append((r, c))
        else:
            if len(cells) >= 4:
                targets.append(cells)
            cells = [(r, c)]
            color = grid[r][c]
    if len(cells) >= 4:
        targets.append(cells)
    for target in targets:
        is_boom = True
        for r, c in target:
            answer += grid[r][c]
            grid[r][c] = 0
    return is_boom


def grouping():
    groups = []
    for num in range(1, n * n):
        r, c = pos[num]
        if grid[r][c] == 0:
            break
        if groups and groups[-1][1] == grid[r][c]:
            groups[-1][0] += 1
        else:
            groups.append([1, grid[r][c]])
    new_grid = [[0] * n for _ in range(n)]
    num = 1
    for a, b in groups:
        if num >= n * n:
            break
        r, c = pos[num]
        new_grid[r][c] = a
        r, c = pos[num + 1]
        new_grid[r][c] = b
        num += 2
    return new_grid


n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
pos = {}
init_index()
answer = 0

for _ in range(m):
    d, s = map(int, input().split())
    ice(d, s)
    pull()
    while boom():
        pull()
    grid = grouping()

print(answer)
