#include <bits/stdc++.h>
using namespace std;

int n, m;
int board[22][22];
int vis[22][22];
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

bool oob(int r, int c) {
    return r < 1 || r > n || c < 1 || c > n;
}

pair<int, int> bfs(int sr, int sc, int id) {
    queue<pair<int, int>> q;
    q.push({sr, sc});
    vis[sr][sc] = id;
    int cnt = 1;
    int zero = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (oob(nr, nc) || vis[nr][nc] == id) continue;
            if (board[nr][nc] != 0 && board[nr][nc] != board[sr][sc]) continue;
            vis[nr][nc] = id;
            cnt++;
            if (board[nr][nc] == 0) zero++;
            q.push({nr, nc});
        }
    }
    return {cnt, zero};
}

void wipe(int r, int c, int color) {
    board[r][c] = 9;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d];
        int nc = c + dc[d];
        if (oob(nr, nc)) continue;
        if (board[nr][nc] == color || board[nr][nc] == 0) wipe(nr, nc, color);
    }
}

void down() {
    for (int c = 1; c <= n; c++) {
        int blank = 0;
        for (int r = n; r >= 1; r--) {
            if (board[r][c] == 9) {
                blank++;
            } else if (board[r][c] == -1) {
                blank = 0;
            } else if (blank > 0) {
                swap(board[r][c], board[r + blank][c]);
            }
        }
    }
}

void ccw() {
    int tmp[22][22];
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            tmp[n + 1 - c][r] = board[r][c];
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            board[r][c] = tmp[r][c];
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> n >> m;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            cin >> board[r][c];

    long long ans = 0;
    while (true) {
        priority_queue<tuple<int, int, int, int>> pq;
        memset(vis, 0, sizeof(vis));
        int id = 0;
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (vis[r][c] || board[r][c] < 1 || board[r][c] > m) continue;
                auto res = bfs(r, c, ++id);
                if (res.first >= 2) pq.push({res.first, res.second, r, c});
            }
        }
        if (pq.empty()) break;
        int cnt = get<0>(pq.top());
        int r = get<2>(pq.top());
        int c = get<3>(pq.top());
        wipe(r, c, board[r][c]);
        ans += cnt * cnt;
        down();
        ccw();
        down();
    }
    cout << ans;
}
