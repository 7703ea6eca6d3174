import sys

input = sys.stdin.readline

N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
magic = [list(map(int, input().split())) for _ in range(M)]
sx = N // 2
sy = N // 2

# 상 하 좌 우
mx = [0, -1, 1, 0, 0]
my = [0, 0, 0, -1, 1]
# 좌 하 우 상
dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]
bomb = [0, 0, 0, 0]


def blizzard(d, s):
    for i in range(1, s + 1):
        nx = sx + mx[d] * i
        ny = sy + my[d] * i
        board[nx][ny] = 0


def get_marbles():
    marbles = []
    x = sx
    y = sy
    d = 0
    length = 1
    while True:
        for _ in range(2):
            for _ in range(length):
                x += dx[d]
                y += dy[d]
                if y < 0:
                    return marbles
                if board[x][y] != 0:
                    marbles.append(board[x][y])
            d = (d + 1) % 4
        length += 1


def put_marbles(marbles):
    x = sx
    y = sy
    d = 0
    length = 1
    idx = 0
    while True:
        for _ in range(2):
            for _ in range(length):
                x += dx[d]
                y += dy[d]
                if y < 0:
                    return
                if idx < len(marbles):
                    board[x][y] = marbles[idx]
                else:
                    board[x][y] = 0
                idx += 1
            d = (d + 1) % 4
        length += 1


def move():
    marbles = get_marbles()
    put_marbles(marbles)


def explode():
    marbles = get_marbles()
    while True:
        flag = False
        remain = []
        same = []
        for num in marbles:
            if same and same[-1] != num:
                if len(same) >= 4:
                    bomb[same[0]] += len(same)
                    flag = True
                else:
                    remain.extend(same)
                same = []
            same.append(num)
        if len(same) >= 4:
            bomb[same[0]] += len(same)
            flag = True
        else:
            remain.extend(same)
        marbles = remain
        if not flag:
            break
    put_marbles(marbles)


def change():
    marbles = get_marbles()
    if not marbles:
        return
    new_marbles = []
    cnt = 1
    for i in range(1, len(marbles)):
        if marbles[i] == marbles[i - 1]:
            cnt += 1
        else:
            new_marbles.append(cnt)
            new_marbles.append(marbles[i - 1])
            cnt = 1
    new_marbles.append(cnt)
    new_marbles.append(marbles[-1])
    put_marbles(new_marbles)


for d, s in magic:
    blizzard(d, s)
    move()
    explode()
    change()

print(bomb[1] + 2 * bomb[2] + 3 * bomb[3])
