di = [0, -1, 1, 0, 0]
dj = [0, 0, 0, -1, 1]


def make_pos():
    pos = []
    ci = cj = N // 2
    cnt_mx = 1
    cnt = flag = dr = 0
    move = [(0, -1), (1, 0), (0, 1), (-1, 0)]
    while (ci, cj) != (0, 0):
        ci += move[dr][0]
        cj += move[dr][1]
        pos.append((ci, cj))
        cnt += 1
        if cnt == cnt_mx:
            cnt = 0
            dr = (dr + 1) % 4
            if flag == 0:
                flag = 1
            else:
                flag = 0
                cnt_mx += 1
    return pos


def boom(lst):
    global ans
    lst = lst + [-1]
    nlst = []
    start = 0
    for i in range(1, len(lst)):
        if lst[i] != lst[start]:
            if i - start < 4:
                nlst += lst[start:i]
            else:
                ans += lst[start] * (i - start)
            start = i
    return nlst


N, M = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
cmds = [tuple(map(int, input().split())) for _ in range(M)]
pos = make_pos()
ans = 0

for d, s in cmds:
    for mul in range(1, s + 1):
        arr[N // 2 + di[d] * mul][N // 2 + dj[d] * mul] = 0

    lst = []
    for i, j in pos:
        if arr[i][j] > 0:
            lst.append(arr[i][j])

    while True:
        tlst = boom(lst)
        if len(tlst) == len(lst):
            break
        lst = tlst

    tlst = []
    for n in lst:
        if tlst and tlst[-1] == n:
            tlst[-2] += 1
        else:
            tlst.append(1)
            tlst.append(n)

    arr = [[0] * N for _ in range(N)]
    for (i, j), n in zip(pos, tlst):
        arr[i][j] = n

print(ans)
