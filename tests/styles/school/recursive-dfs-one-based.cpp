#include <cstdio>
#include <queue>
using namespace std;

const int BLANK = 9;

struct Group {
    int cnt, rainbow, r, c;
    bool operator<(const Group &o) const {
        if (cnt != o.cnt) return cnt < o.cnt;
        if (rainbow != o.rainbow) return rainbow < o.rainbow;
        if (r != o.r) return r < o.r;
        return c < o.c;
    }
};

int n, m;
int a[22][22];
int b[22][22];
int chk[22][22];
int cnt, rainbow;
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

void dfs(int r, int c, int color) {
    chk[r][c] = 1;
    cnt++;
    if (a[r][c] == 0) rainbow++;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d];
        int nc = c + dc[d];
        if (nr < 1 || nr > n || nc < 1 || nc > n) continue;
        if (chk[nr][nc]) continue;
        if (a[nr][nc] != 0 && a[nr][nc] != color) continue;
        dfs(nr, nc, color);
    }
}

void erase(int r, int c, int color) {
    a[r][c] = BLANK;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d];
        int nc = c + dc[d];
        if (nr < 1 || nr > n || nc < 1 || nc > n) continue;
        if (a[nr][nc] == 0 || a[nr][nc] == color) {
            erase(nr, nc, color);
        }
    }
}

void down() {
    for (int c = 1; c <= n; c++) {
        for (int r = n; r > 1; r--) {
            if (a[r][c] != BLANK) continue;
            // 빈 칸 위에서 가장 가까운 블록을 끌어내린다
            for (int k = r - 1; k >= 1; k--) {
                if (a[k][c] == -1) break;
                if (a[k][c] != BLANK) {
                    a[r][c] = a[k][c];
                    a[k][c] = BLANK;
                    break;
                }
            }
        }
    }
}

int main() {
    if (scanf("%d %d", &n, &m) != 2) return 0;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            if (scanf("%d", &a[i][j]) != 1) return 0;
        }
    }

    int ans = 0;
    while (true) {
        priority_queue<Group> pq;
        for (int color = 1; color <= m; color++) {
            for (int i = 1; i <= n; i++) {
                for (int j = 1; j <= n; j++) {
                    chk[i][j] = 0;
                }
            }
            for (int i = 1; i <= n; i++) {
                for (int j = 1; j <= n; j++) {
                    if (a[i][j] == color && chk[i][j] == 0) {
                        cnt = 0;
                        rainbow = 0;
                        dfs(i, j, color);
                        if (cnt > 1) {
                            pq.push({cnt, rainbow, i, j});
                        }
                    }
                }
            }
        }
        if (pq.empty()) break;
        Group top = pq.top();

        erase(top.r, top.c, a[top.r][top.c]);
        ans += top.cnt * top.cnt;

        down();

        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                b[n + 1 - j][i] = a[i][j];
            }
        }
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                a[i][j] = b[i][j];
            }
        }

        down();
    }
    printf("%d\n", ans);
    return 0;
}
