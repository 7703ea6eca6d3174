import sys

N, M = map(int, sys.stdin.readline().split())
A = []
for _ in range(N):
    A.append(list(map(int, sys.stdin.readline().split())))
commands = []
for _ in range(M):
    d, s = map(int, sys.stdin.readline().split())
    commands.append((d - 1, s))

# (0, 0)에서 안쪽으로 들어가면서 칸 번호를 매긴다
number = [[-1] * N for _ in range(N)]
snail = [(0, 1), (1, 0), (0, -1), (-1, 0)]
y = 0
x = 0
way = 0
for k in range(N * N - 1, -1, -1):
    number[y][x] = k
    ny = y + snail[way][0]
    nx = x + snail[way][1]
    if ny < 0 or ny >= N or nx < 0 or nx >= N or number[ny][nx] != -1:
        way = (way + 1) % 4
        ny = y + snail[way][0]
        nx = x + snail[way][1]
    y = ny
    x = nx

balls = [0] * (N * N)
for i in range(N):
    for j in range(N):
        balls[number[i][j]] = A[i][j]

attack = [(-1, 0), (1, 0), (0, -1), (0, 1)]
result = {1: 0, 2: 0, 3: 0}


def arrange(arr):
    removed = arr.count(-1)
    temp = [v for v in arr if v != -1]
    return temp + [0] * removed


for d, s in commands:
    # 블리자드
    y = N // 2
    x = N // 2
    for _ in range(s):
        y += attack[d][0]
        x += attack[d][1]
        balls[number[y][x]] = -1
    balls = arrange(balls)

    # 폭발
    while True:
        exploded = False
        left = 1
        while left < N * N and balls[left] != 0:
            right = left
            while right < N * N and balls[right] == balls[left]:
                right += 1
            if right - left >= 4:
                exploded = True
                result[balls[left]] += right - left
                for k in range(left, right):
                    balls[k] = -1
            left = right
        if not exploded:
            break
        balls = arrange(balls)

    # 구슬 변화
    new_balls = [0]
    left = 1
    while left < N * N and balls[left] != 0:
        right = left
        while right < N * N and balls[right] == balls[left]:
            right += 1
        new_balls.append(right - left)
        new_balls.append(balls[left])
        left = right
    if len(new_balls) > N * N:
        new_balls = new_balls[: N * N]
    else:
        new_balls += [0] * (N * N - len(new_balls))
    balls = new_balls

total = 0
for key, value in result.items():
    total += key * value
print(total)
