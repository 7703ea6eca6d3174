import sys

data = sys.stdin.read().split()
n = int(data[0])
grid = [[int(data[2 + r * n + c]) for c in range(n)] for r in range(n)]
GONE = 9


def component(sr, sc):
    colour = grid[sr][sc]
    stack, members = [(sr, sc)], {(sr, sc)}
    while stack:
        r, c = stack.pop()
        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in members:
                if grid[nr][nc] == colour or grid[nr][nc] == 0:
                    members.add((nr, nc))
                    stack.append((nr, nc))
    return members


def pick():
    done = set()
    best, best_key = None, (1, 999, 0, 0)
    for r in range(n):
        for c in range(n):
            if 1 <= grid[r][c] <= 5 and (r, c) not in done:
                members = component(r, c)
                done |= members
                rainbows = sum(1 for y, x in members if grid[y][x] == 0)
                key = (len(members), rainbows, r, c)
                if key > best_key:
                    best, best_key = members, key
    return best


def drop():
    for c in range(n):
        held = []
        for r in range(n + 1):
            if r == n or grid[r][c] == -1:
                k = r - 1
                while held:
                    grid[k][c] = held.pop()
                    k -= 1
            elif grid[r][c] != GONE:
                held.append(grid[r][c])
                grid[r][c] = GONE


total = 0
while True:
    group = pick()
    if group is None:
        break
    total += len(group) ** 2
    for r, c in group:
        grid[r][c] = GONE
    drop()
    grid = [list(row) for row in zip(*grid)][::-1]
    drop()
print(total)
