#include <stdio.h>

int n, m;
int map[50][50];
int line[2500];
int buf[5000];
int len;
int result;

void flatten(void)
{
    int dr[4] = {0, 1, 0, -1};
    int dc[4] = {-1, 0, 1, 0};
    int r = n / 2;
    int c = n / 2;
    int i, k;

    for (k = 0;; k++) {
        for (i = 0; i < k / 2 + 1; i++) {
            r += dr[k % 4];
            c += dc[k % 4];
            if (c < 0 || map[r][c] == 0)
                return;
            line[len++] = map[r][c];
        }
    }
}

void shoot(int d, int s)
{
    /* 같은 방향의 칸은 간격이 8씩 늘어난다 */
    int first[5] = {0, 7, 3, 1, 5};
    int gap = first[d];
    int at = 0;
    int i;

    for (i = 0; i < s; i++) {
        at += gap;
        gap += 8;
        if (at > len)
            break;
        line[at - 1] = -1;
    }
}

void compact(void)
{
    int i;
    int cnt = 0;

    for (i = 0; i < len; i++) {
        if (line[i] != -1) {
            line[cnt] = line[i];
            cnt++;
        }
    }
    len = cnt;
}

int boom(void)
{
    int i, j;
    int start = 0;
    int found = 0;

    for (i = 1; i <= len; i++) {
        if (i < len && line[i] == line[start])
            continue;
        if (i - start >= 4) {
            for (j = start; j < i; j++) {
                result += line[j];
                line[j] = -1;
            }
            found = 1;
        }
        start = i;
    }
    return found;
}

void expand(void)
{
    int i;
    int size = 0;
    int cnt = 0;

    for (i = 0; i < len; i++) {
        cnt++;
        if (i == len - 1 || line[i] != line[i + 1]) {
            buf[size++] = cnt;
            buf[size++] = line[i];
            cnt = 0;
        }
    }
    if (size > n * n - 1)
        size = n * n - 1;
    for (i = 0; i < size; i++)
        line[i] = buf[i];
    len = size;
}

int main(void)
{
    int i, j, d, s;

    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            scanf("%d", &map[i][j]);
    flatten();

    for (i = 0; i < m; i++) {
        scanf("%d %d", &d, &s);
        shoot(d, s);
        compact();
        while (boom())
            compact();
        expand();
    }
    printf("%d\n", result);
    return 0;
}
