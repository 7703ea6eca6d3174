import sys

data = iter(sys.stdin.buffer.read().split())
n = int(next(data))
m = int(next(data))
g = [[int(next(data)) for _ in range(n)] for _ in range(n)]

# peel the board from the outside, then read it backwards
a = []
while g:
    a += g.pop(0)
    g = [list(t) for t in zip(*g)][::-1]
a.reverse()
a = [0] + [x for x in a if x]

first = [0, 7, 3, 1, 5]
res = 0
for _ in range(m):
    d = int(next(data))
    s = int(next(data))
    p = 0
    step = first[d]
    for _ in range(s):
        p += step
        step += 8
        if p < len(a):
            a[p] = 0

    runs = []
    for x in a:
        if x == 0:
            continue
        if runs and runs[-1][1] == x:
            runs[-1][0] += 1
        else:
            runs.append([1, x])

    again = True
    while again:
        again = False
        rest = []
        for cnt, x in runs:
            if cnt > 3:
                res += cnt * x
                again = True
            elif rest and rest[-1][1] == x:
                rest[-1][0] += cnt
            else:
                rest.append([cnt, x])
        runs = rest

    a = [0]
    for run in runs:
        if len(a) == n * n:
            break
        a += run
print(res)
