import sys
from collections import deque

input = sys.stdin.readline

n, m = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
magic = [list(map(int, input().split())) for _ in range(m)]
score = [0, 0, 0, 0]
order = []


def indexing():
    x, y = n // 2, n // 2
    dx = [0, 1, 0, -1]
    dy = [-1, 0, 1, 0]
    depth = 0
    while True:
        for i in range(4):
            if i % 2 == 0:
                depth += 1
            for _ in range(depth):
                x += dx[i]
                y += dy[i]
                order.append((x, y))
                if x == 0 and y == 0:
                    return


def blizzard(d, s):
    dx = [0, -1, 1, 0, 0]
    dy = [0, 0, 0, -1, 1]
    x, y = n // 2, n // 2
    for _ in range(s):
        x += dx[d]
        y += dy[d]
        graph[x][y] = 0


def move():
    blank = deque()
    for x, y in order:
        if graph[x][y] == 0:
            blank.append((x, y))
        elif blank:
            bx, by = blank.popleft()
            graph[bx][by] = graph[x][y]
            graph[x][y] = 0
            blank.append((x, y))


def bomb():
    flag = False
    same = []
    num = 0
    for x, y in order:
        if graph[x][y] == num:
            same.append((x, y))
        else:
            if num != 0 and len(same) >= 4:
                score[num] += len(same)
                flag = True
                for a, b in same:
                    graph[a][b] = 0
            same = [(x, y)]
            num = graph[x][y]
    if num != 0 and len(same) >= 4:
        score[num] += len(same)
        flag = True
        for a, b in same:
            graph[a][b] = 0
    return flag


def grouping():
    global graph
    nums = []
    num = 0
    cnt = 0
    for x, y in order:
        if graph[x][y] == 0:
            break
        if graph[x][y] == num:
            cnt += 1
        else:
            if cnt > 0:
                nums.append(cnt)
                nums.append(num)
            num = graph[x][y]
            cnt = 1
    if cnt > 0:
        nums.append(cnt)
        nums.append(num)

    graph = [[0] * n for _ in range(n)]
    for i in range(min(len(nums), len(order))):
        x, y = order[i]
        graph[x][y] = nums[i]


indexing()
for d, s in magic:
    blizzard(d, s)
    move()
    while bomb():
        move()
    grouping()

print(score[1] + 2 * score[2] + 3 * score[3])
