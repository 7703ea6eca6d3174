#include <stdio.h>

enum { LIMIT = 49 };

static int run_length(const int *p, const int *end) {
    const int *q = p;
    while (q < end && *q == *p) q++;
    return (int)(q - p);
}

static int strike(int *line, int len, int d, int s) {
    static const int base[] = {7, 3, 1, 5};
    int kept = 0;
    for (int k = 1; k <= s; k++) {
        int at = base[d - 1] * k + 4 * k * (k - 1) - 1;
        if (at < len) line[at] = 0;
    }
    for (int i = 0; i < len; i++) {
        if (line[i] != 0) line[kept++] = line[i];
    }
    return kept;
}

static int wave(int *line, int len, int *score) {
    int rd = 0, wr = 0;
    while (rd < len) {
        int run = run_length(line + rd, line + len);
        if (run >= 4) {
            *score += run * line[rd];
            rd += run;
        } else {
            while (run-- > 0) line[wr++] = line[rd++];
        }
    }
    return wr;
}

static int regroup(const int *src, int len, int *dst, int cap) {
    const int *end = src + len;
    int out = 0;
    while (src < end && out + 2 <= cap) {
        int run = run_length(src, end);
        dst[out++] = run;
        dst[out++] = *src;
        src += run;
    }
    return out;
}

int main(void) {
    static int grid[LIMIT][LIMIT];
    static int buf[2][LIMIT * LIMIT];
    int *cur = buf[0], *other = buf[1];
    int n, m, len = 0, score = 0;

    if (scanf("%d%d", &n, &m) != 2) return 1;
    for (int i = 0; i < n * n; i++) {
        if (scanf("%d", &grid[i / n][i % n]) != 1) return 1;
    }

    int c = n / 2;
    for (int k = 1; k <= c; k++) {
        for (int i = -k + 1; i <= k; i++) cur[len++] = grid[c + i][c - k];
        for (int i = -k + 1; i <= k; i++) cur[len++] = grid[c + k][c + i];
        for (int i = -k + 1; i <= k; i++) cur[len++] = grid[c - i][c + k];
        for (int i = -k + 1; i <= k; i++) cur[len++] = grid[c - k][c - i];
    }

    for (int turn = 0; turn < m; turn++) {
        int d, s, prev;
        if (scanf("%d%d", &d, &s) != 2) return 1;
        len = strike(cur, len, d, s);
        do {
            prev = len;
            len = wave(cur, len, &score);
        } while (len < prev);
        len = regroup(cur, len, other, n * n - 1);
        int *swap = cur;
        cur = other;
        other = swap;
    }
    printf("%d\n", score);
    return 0;
}
