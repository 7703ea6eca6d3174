N, M = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(N)]
magic = [tuple(map(int, input().split())) for _ in range(M)]
boom = [0, 0, 0, 0]


def make_path():
    path = []
    x = y = N // 2
    length, d = 1, 0
    while True:
        for _ in range(length):
            x += (0, 1, 0, -1)[d]
            y += (-1, 0, 1, 0)[d]
            if y < 0:
                return path
            path.append((x, y))
        d = (d + 1) % 4
        if d % 2 == 0:
            length += 1


def blizzard(d, s):
    dx, dy = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}[d]
    for k in range(1, s + 1):
        A[N // 2 + dx * k][N // 2 + dy * k] = 0


def explode(beads):
    rest = []
    i = 0
    while i < len(beads):
        j = i
        while j < len(beads) and beads[j] == beads[i]:
            j += 1
        if j - i >= 4:
            boom[beads[i]] += j - i
        else:
            rest += beads[i:j]
        i = j
    return rest


def change(beads):
    out = []
    for bead in beads:
        if out and out[-1] == bead:
            out[-2] += 1
        else:
            out += [1, bead]
    return out


order = make_path()
for d, s in magic:
    blizzard(d, s)
    beads = [A[x][y] for x, y in order if A[x][y] > 0]
    while True:
        after = explode(beads)
        if len(after) == len(beads):
            break
        beads = after
    beads = change(beads)
    A = [[0] * N for _ in range(N)]
    for (x, y), bead in zip(order, beads):
        A[x][y] = bead
print(boom[1] + 2 * boom[2] + 3 * boom[3])
