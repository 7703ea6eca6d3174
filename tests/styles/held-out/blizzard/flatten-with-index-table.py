N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]

# 바깥에서 안쪽으로 번호를 매긴다
number = [[-1] * N for _ in range(N)]
dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]
r, c, way = 0, 0, 0
for k in range(N * N - 1, -1, -1):
    number[r][c] = k
    nr = r + dr[way]
    nc = c + dc[way]
    if not (0 <= nr < N and 0 <= nc < N) or number[nr][nc] != -1:
        way = (way + 1) % 4
    r += dr[way]
    c += dc[way]

beads = [0] * (N * N)
for r in range(N):
    for c in range(N):
        beads[number[r][c]] = board[r][c]

direction = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


def destroy(d, s):
    for k in range(1, s + 1):
        r = N // 2 + direction[d][0] * k
        c = N // 2 + direction[d][1] * k
        beads[number[r][c]] = 0


def pull(arr):
    tmp = [0] + [b for b in arr if b != 0]
    return tmp + [0] * (N * N - len(tmp))


def explode():
    point = 0
    i = 1
    while i < N * N and beads[i] != 0:
        j = i
        while j < N * N and beads[j] == beads[i]:
            j += 1
        if j - i >= 4:
            point += beads[i] * (j - i)
            for k in range(i, j):
                beads[k] = 0
        i = j
    return point


def change():
    new_beads = [0]
    i = 1
    while i < N * N and beads[i] != 0:
        j = i
        while j < N * N and beads[j] == beads[i]:
            j += 1
        new_beads += [j - i, beads[i]]
        i = j
    new_beads += [0] * (N * N)
    return new_beads[: N * N]


answer = 0
for _ in range(M):
    d, s = map(int, input().split())
    destroy(d, s)
    beads = pull(beads)
    while True:
        got = explode()
        if got == 0:
            break
        answer += got
        beads = pull(beads)
    beads = change()

print(answer)
