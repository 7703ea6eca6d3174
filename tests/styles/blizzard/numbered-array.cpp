#include <cstdio>

int n, m;
int num[55][55];  // 칸 번호
int arr[2600], tmp[5200];
int cnt[4];
const int dr[5] = {0, -1, 1, 0, 0};
const int dc[5] = {0, 0, 0, -1, 1};

void numbering() {
    const int order[4] = {4, 2, 3, 1};
    int r = 1, c = 1, k = 0;
    for (int v = n * n - 1; v > 0; v--) {
        num[r][c] = v;
        int nr = r + dr[order[k]];
        int nc = c + dc[order[k]];
        if (nr < 1 || nr > n || nc < 1 || nc > n || num[nr][nc]) k = (k + 1) % 4;
        r += dr[order[k]];
        c += dc[order[k]];
    }
}

void destroy(int d, int s) {
    int r = (n + 1) / 2, c = (n + 1) / 2;
    while (s--) {
        r += dr[d];
        c += dc[d];
        arr[num[r][c]] = 0;
    }
}

void pull() {
    int w = 1;
    for (int i = 1; i < n * n; i++) {
        if (arr[i]) arr[w++] = arr[i];
    }
    while (w < n * n) arr[w++] = 0;
}

bool explode() {
    bool ret = false;
    for (int i = 1, j; arr[i]; i = j) {
        j = i;
        while (arr[j] == arr[i]) j++;
        if (j - i < 4) continue;
        cnt[arr[i]] += j - i;
        for (int k = i; k < j; k++) arr[k] = 0;
        ret = true;
    }
    return ret;
}

void change() {
    int len = 0, same = 1;
    for (int i = 1; arr[i]; i++) {
        if (arr[i] == arr[i + 1]) {
            same++;
        } else {
            tmp[++len] = same;
            tmp[++len] = arr[i];
            same = 1;
        }
    }
    for (int i = 1; i < n * n; i++) arr[i] = i <= len ? tmp[i] : 0;
}

int main() {
    scanf("%d %d", &n, &m);
    numbering();
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            scanf("%d", &arr[num[i][j]]);
        }
    }
    while (m--) {
        int d, s;
        scanf("%d %d", &d, &s);
        destroy(d, s);
        do {
            pull();
        } while (explode());
        change();
    }
    printf("%d\n", cnt[1] + cnt[2] * 2 + cnt[3] * 3);
}
