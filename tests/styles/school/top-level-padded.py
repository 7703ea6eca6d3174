N, M = map(int, input().split())
E = 9  # 빈 칸
arr = [[-1] * (N + 2)]
for _ in range(N):
    arr.append([-1] + list(map(int, input().split())) + [-1])
arr.append([-1] * (N + 2))

ans = 0
while True:
    # [1] 가장 큰 그룹 찾기
    v = [[0] * (N + 2) for _ in range(N + 2)]
    num = 0
    mx = []
    mx_r = 0
    for si in range(1, N + 1):
        for sj in range(1, N + 1):
            if v[si][sj] or not 1 <= arr[si][sj] <= M:
                continue
            num += 1
            v[si][sj] = num
            q = [(si, sj)]
            r = 0
            for ci, cj in q:
                for di, dj in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                    ni, nj = ci + di, cj + dj
                    if v[ni][nj] == num:
                        continue
                    if arr[ni][nj] == 0 or arr[ni][nj] == arr[si][sj]:
                        v[ni][nj] = num
                        q.append((ni, nj))
                        if arr[ni][nj] == 0:
                            r += 1
            if len(q) > len(mx) or (len(q) == len(mx) and r >= mx_r):
                mx = q
                mx_r = r
    if len(mx) < 2:
        break

    # [2] 제거, 점수
    ans += len(mx) ** 2
    for i, j in mx:
        arr[i][j] = E

    # [3] 중력 -> 회전 -> 중력
    for t in range(2):
        for j in range(1, N + 1):
            for si in range(1, N):
                i = si
                while 0 <= arr[i][j] <= M and arr[i + 1][j] == E:
                    arr[i][j], arr[i + 1][j] = arr[i + 1][j], arr[i][j]
                    i -= 1
        if t == 0:
            arr = list(map(list, zip(*arr)))
            arr.reverse()
print(ans)
