from collections import deque

N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
magic = [tuple(map(int, input().split())) for _ in range(M)]
shark = N // 2
bomb = [0, 0, 0, 0]
path = []


def make_path():
    # 좌 하 우 상
    dx = [0, 1, 0, -1]
    dy = [-1, 0, 1, 0]
    x, y = shark, shark
    d = 0
    dist = 1
    while True:
        for _ in range(2):
            for _ in range(dist):
                x += dx[d]
                y += dy[d]
                if y < 0:
                    return
                path.append((x, y))
            d = (d + 1) % 4
        dist += 1


def blizzard(d, s):
    dx = [0, -1, 1, 0, 0]
    dy = [0, 0, 0, -1, 1]
    for i in range(1, s + 1):
        board[shark + dx[d] * i][shark + dy[d] * i] = 0


def move():
    # 빈 칸을 큐에 넣어 두고 앞에서부터 채운다
    blank = deque()
    for x, y in path:
        if board[x][y] == 0:
            blank.append((x, y))
        elif blank:
            bx, by = blank.popleft()
            board[bx][by] = board[x][y]
            board[x][y] = 0
            blank.append((x, y))


def boom():
    flag = False
    same = []
    num = 0
    for x, y in path + [(shark, shark)]:
        if board[x][y] != num:
            if len(same) >= 4:
                flag = True
                bomb[num] += len(same)
                for sx, sy in same:
                    board[sx][sy] = 0
            same = []
            num = board[x][y]
        if num == 0:
            break
        same.append((x, y))
    return flag


def change():
    q = deque()
    for x, y in path:
        if board[x][y] == 0:
            break
        if q and q[-1] == board[x][y]:
            q[-2] += 1
        else:
            q.append(1)
            q.append(board[x][y])
    for x, y in path:
        board[x][y] = q.popleft() if q else 0


make_path()
for d, s in magic:
    blizzard(d, s)
    move()
    while boom():
        move()
    change()
print(bomb[1] + 2 * bomb[2] + 3 * bomb[3])
