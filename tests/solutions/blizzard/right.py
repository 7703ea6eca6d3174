import sys
from itertools import groupby

input = sys.stdin.readline

N, M = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(N)]

# 격자를 한 줄로 편다
index = {}
r = c = N // 2
dr, dc, length = 0, -1, 1
while len(index) < N * N - 1:
    for _ in range(min(length, N - 1)):
        r, c = r + dr, c + dc
        index[r, c] = len(index)
    if dr:
        length += 1
    dr, dc = -dc, dr
line = [grid[r][c] for r, c in index if grid[r][c]]


def explode(line):
    global answer
    rest = []
    for color, group in groupby(line):
        count = len(list(group))
        if count >= 4:
            answer += color * count
        else:
            rest += [color] * count
    return rest


def transform(line):
    result = []
    for color, group in groupby(line):
        result += [len(list(group)), color]
    return result[: N * N - 1]


answer = 0
for _ in range(M):
    d, s = map(int, input().split())
    dr, dc = [(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]
    for k in range(s, 0, -1):
        target = index[N // 2 + dr * k, N // 2 + dc * k]
        if target < len(line):
            del line[target]
    while True:
        before = len(line)
        line = explode(line)
        if len(line) == before:
            break
    line = transform(line)
print(answer)
