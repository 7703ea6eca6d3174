#include <stdio.h>

// 구슬을 칸 번호 순서대로 1차원 배열에 둔다. 0번은 상어.
int N, M, last;
int number[49][49];
int a[2500], b[5000];
int score;

// 왼쪽 위에서 시계 방향으로 돌며 번호를 거꾸로 매긴다.
void numbering(void) {
    int k = N * N - 1;
    for (int lo = 0, hi = N - 1; lo < hi; lo++, hi--) {
        for (int c = lo; c < hi; c++) number[lo][c] = k--;
        for (int r = lo; r < hi; r++) number[r][hi] = k--;
        for (int c = hi; c > lo; c--) number[hi][c] = k--;
        for (int r = hi; r > lo; r--) number[r][lo] = k--;
    }
}

void pull(void) {
    int w = 1;
    for (int i = 1; i <= last; i++)
        if (a[i]) a[w++] = a[i];
    while (w <= last) a[w++] = 0;
}

int bomb(void) {
    int found = 0;
    for (int i = 1, j; i <= last && a[i]; i = j) {
        for (j = i; j <= last && a[j] == a[i]; j++) {}
        if (j - i < 4) continue;
        score += a[i] * (j - i);
        for (int k = i; k < j; k++) a[k] = 0;
        found = 1;
    }
    return found;
}

void change(void) {
    int len = 0, cnt = 1;
    for (int i = 1; i <= last && a[i]; i++) {
        if (a[i] == a[i + 1]) {
            cnt++;
        } else {
            b[++len] = cnt;
            b[++len] = a[i];
            cnt = 1;
        }
    }
    for (int i = 1; i <= last; i++) a[i] = i <= len ? b[i] : 0;
}

int main(void) {
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    scanf("%d %d", &N, &M);
    last = N * N - 1;
    numbering();
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) scanf("%d", &a[number[r][c]]);

    while (M--) {
        int d, s;
        scanf("%d %d", &d, &s);
        for (int i = 1; i <= s; i++) {
            int hit = number[N / 2 + dr[d] * i][N / 2 + dc[d] * i];
            score += a[hit];
            a[hit] = 0;
        }
        pull();
        while (bomb()) pull();
        change();
    }
    printf("%d", score);
    return 0;
}
