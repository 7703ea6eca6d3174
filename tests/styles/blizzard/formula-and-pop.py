import sys

read = sys.stdin.readline


def unroll(rows):
    flat = []
    while rows:
        flat.extend(rows.pop(0))
        rows = [list(col) for col in zip(*rows)][::-1]
    return flat[::-1]


def main():
    n, m = map(int, read().split())
    snail = unroll([list(map(int, read().split())) for _ in range(n)])
    ans = 0
    for _ in range(m):
        d, s = map(int, read().split())
        first = [0, 7, 3, 1, 5][d]
        for k in range(s):
            at = first * (k + 1) + 4 * k * (k + 1)
            if at < len(snail):
                snail[at] = -1
        snail = [0] + [v for v in snail if v > 0]
        again = True
        while again:
            again = False
            end = len(snail)
            keep = [True] * end
            start = 1
            for i in range(2, end + 1):
                if i == end or snail[i] != snail[start]:
                    if i - start > 3:
                        ans += snail[start] * (i - start)
                        keep[start:i] = [False] * (i - start)
                        again = True
                    start = i
            snail = [v for v, stays in zip(snail, keep) if stays]
        grown = [0]
        count = 0
        for i in range(1, len(snail)):
            count += 1
            if i + 1 == len(snail) or snail[i + 1] != snail[i]:
                grown.append(count)
                grown.append(snail[i])
                count = 0
        snail = grown[: n * n]
    print(ans)


main()
