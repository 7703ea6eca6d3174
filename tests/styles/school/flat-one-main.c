#include <stdio.h>
#include <string.h>

int main(void) {
    int n, m, ans = 0;
    int b[400], t[400], mark[400], q[400], best[400];
    if (scanf("%d %d", &n, &m) != 2) return 0;
    for (int i = 0; i < n * n; i++) {
        if (scanf("%d", &b[i]) != 1) return 0;
    }
    for (;;) {
        int bs = 0, bz = 0;
        memset(mark, 0, sizeof mark);
        for (int s = 0; s < n * n; s++) {
            if (b[s] < 1 || mark[s]) continue;
            int h = 0, e = 0, z = 0;
            q[e++] = s;
            mark[s] = s + 1;
            while (h < e) {
                int p = q[h++];
                if (b[p] == 0) z++;
                for (int d = 0; d < 4; d++) {
                    int r = p / n + (d == 0) - (d == 1);
                    int c = p % n + (d == 2) - (d == 3);
                    if (r < 0 || c < 0 || r >= n || c >= n) continue;
                    int k = r * n + c;
                    if (mark[k] == s + 1) continue;
                    if (b[k] && b[k] != b[s]) continue;
                    mark[k] = s + 1;
                    q[e++] = k;
                }
            }
            if (e * 1000 + z >= bs * 1000 + bz) {
                bs = e;
                bz = z;
                memcpy(best, q, e * sizeof(int));
            }
        }
        if (bs < 2) break;
        ans += bs * bs;
        for (int i = 0; i < bs; i++) b[best[i]] = -5;
        for (int pass = 0; pass < 2; pass++) {
            for (int p = n * n - n - 1; p >= 0; p--) {
                int k = p;
                while (b[k] >= 0 && k + n < n * n && b[k + n] == -5) {
                    b[k + n] = b[k];
                    b[k] = -5;
                    k += n;
                }
            }
            if (pass) break;
            for (int p = 0; p < n * n; p++) t[(n - 1 - p % n) * n + p / n] = b[p];
            memcpy(b, t, n * n * sizeof(int));
        }
    }
    printf("%d\n", ans);
    return 0;
}
