#include <stdio.h>
#include <string.h>

static int n, m, a[22][22], b[22][22], label[22][22];
static int cnt, zero;

static void paint(int r, int c, int colour, int id) {
    if (r < 0 || r >= n || c < 0 || c >= n) return;
    if (label[r][c] == id) return;
    if (a[r][c] != colour && a[r][c] != 0) return;
    label[r][c] = id;
    cnt += 1;
    if (a[r][c] == 0) zero += 1;
    paint(r - 1, c, colour, id);
    paint(r + 1, c, colour, id);
    paint(r, c - 1, colour, id);
    paint(r, c + 1, colour, id);
}

static void down(void) {
    int moved = 1;
    while (moved) {
        moved = 0;
        for (int r = n - 1; r > 0; r--)
            for (int c = 0; c < n; c++)
                if (a[r][c] == -5 && a[r - 1][c] >= 0) {
                    a[r][c] = a[r - 1][c];
                    a[r - 1][c] = -5;
                    moved = 1;
                }
    }
}

int main(void) {
    long long sum = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (scanf("%d", &a[r][c]) != 1) return 1;
    for (;;) {
        int id = 0, top = 0, top_zero = 0, tr = 0, tc = 0;
        memset(label, 0, sizeof label);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (a[r][c] < 1 || label[r][c]) continue;
                cnt = zero = 0;
                paint(r, c, a[r][c], ++id);
                if (cnt > top || (cnt == top && zero >= top_zero)) {
                    top = cnt;
                    top_zero = zero;
                    tr = r;
                    tc = c;
                }
            }
        if (top < 2) break;
        paint(tr, tc, a[tr][tc], ++id);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (label[r][c] == id) a[r][c] = -5;
        sum += top * top;
        down();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) b[r][c] = a[c][n - 1 - r];
        memcpy(a, b, sizeof a);
        down();
    }
    printf("%lld\n", sum);
    return 0;
}
