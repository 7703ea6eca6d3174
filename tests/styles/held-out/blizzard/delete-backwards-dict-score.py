import sys
from collections import deque


def init():
    y = x = n // 2
    idx = 0
    for length in range(1, n + 1):
        if length % 2 == 1:
            ways = [(0, -1), (1, 0)]
        else:
            ways = [(0, 1), (-1, 0)]
        for dy, dx in ways:
            for _ in range(length):
                y += dy
                x += dx
                if x < 0:
                    return
                loc[(y, x)] = idx
                idx += 1
                if field[y][x]:
                    marbles.append(field[y][x])


def ice(d, s):
    dy, dx = [(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]
    # 뒤에서부터 지워야 인덱스가 안 밀림
    for dist in range(s, 0, -1):
        idx = loc[(n // 2 + dy * dist, n // 2 + dx * dist)]
        if idx < len(marbles):
            del marbles[idx]


def split_groups(line):
    q = deque(line)
    groups = []
    while q:
        now = q.popleft()
        count = 1
        while q and q[0] == now:
            q.popleft()
            count += 1
        groups.append((count, now))
    return groups


def pop_marbles(line):
    again = True
    while again:
        again = False
        rest = []
        for count, num in split_groups(line):
            if count >= 4:
                popped[num] += count
                again = True
            else:
                rest.extend([num] * count)
        line = rest
    return line


def transform(line):
    result = []
    for count, num in split_groups(line):
        if len(result) >= n * n - 1:
            break
        result.append(count)
        result.append(num)
    return result


n, m = map(int, sys.stdin.readline().split())
field = []
for _ in range(n):
    field.append(list(map(int, sys.stdin.readline().split())))
loc = {}
marbles = []
popped = {1: 0, 2: 0, 3: 0}
init()

for _ in range(m):
    d, s = map(int, sys.stdin.readline().split())
    ice(d, s)
    marbles = pop_marbles(marbles)
    marbles = transform(marbles)

total = 0
for key, value in popped.items():
    total += key * value
print(total)
