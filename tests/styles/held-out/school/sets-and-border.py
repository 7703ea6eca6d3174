def bfs():
    v = [[0] * (N + 2) for _ in range(N + 2)]
    mx_key = (1, 999, 0, 0)
    mx_group = set()
    for si in range(1, N + 1):
        for sj in range(1, N + 1):
            if v[si][sj] == 0 and 0 < arr[si][sj] <= M:
                q = [(si, sj)]
                group = {(si, sj)}
                v[si][sj] = 1
                color = arr[si][sj]
                r_cnt = 0
                while q:
                    ci, cj = q.pop(0)
                    for di, dj in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                        ni, nj = ci + di, cj + dj
                        if (ni, nj) in group:
                            continue
                        if arr[ni][nj] == color:
                            q.append((ni, nj))
                            group.add((ni, nj))
                            v[ni][nj] = 1
                        elif arr[ni][nj] == 0:
                            q.append((ni, nj))
                            group.add((ni, nj))
                            r_cnt += 1
                key = (len(group), r_cnt, si, sj)
                if key > mx_key:
                    mx_key = key
                    mx_group = group
    return mx_group


def gravity():
    for si in range(1, N):
        for sj in range(1, N + 1):
            ci = si
            # 아래가 비어 있으면 위에 쌓인 것까지 한 칸씩
            while 0 <= arr[ci][sj] <= M and arr[ci + 1][sj] == BLANK:
                arr[ci][sj], arr[ci + 1][sj] = arr[ci + 1][sj], arr[ci][sj]
                ci -= 1


N, M = map(int, input().split())
BLANK = M + 1
arr = [[-1] * (N + 2)]
for _ in range(N):
    arr.append([-1] + list(map(int, input().split())) + [-1])
arr.append([-1] * (N + 2))

ans = 0
while True:
    del_group = bfs()
    if len(del_group) == 0:
        break

    ans += len(del_group) ** 2
    for ti, tj in del_group:
        arr[ti][tj] = BLANK

    gravity()

    narr = [x[:] for x in arr]
    for i in range(1, N + 1):
        for j in range(1, N + 1):
            narr[i][j] = arr[j][N + 1 - i]
    arr = narr

    gravity()

print(ans)
