#include <algorithm>
#include <cstdio>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;
using pii = pair<int, int>;

const int BLANK = -9;
int n, m;
vector<vector<int>> a;

struct Group {
    vector<pii> cells;
    int rainbow = 0, r = -1, c = -1;
    bool operator<(const Group& o) const {
        return make_tuple(cells.size(), rainbow, r, c) < make_tuple(o.cells.size(), o.rainbow, o.r, o.c);
    }
};

Group bfs(int sr, int sc, vector<vector<bool>>& visited) {
    Group g;
    g.r = sr, g.c = sc;
    queue<pii> q;
    q.push({sr, sc});
    visited[sr][sc] = true;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        g.cells.push_back({r, c});
        if (a[r][c] == 0) g.rainbow++;
        for (int d = 0; d < 4; d++) {
            int nr = r + "2101"[d] - '1', nc = c + "1210"[d] - '1';
            if (nr < 0 || nr >= n || nc < 0 || nc >= n || visited[nr][nc]) continue;
            if (a[nr][nc] != 0 && a[nr][nc] != a[sr][sc]) continue;
            visited[nr][nc] = true;
            q.push({nr, nc});
        }
    }
    // 무지개 블록은 다른 색의 그룹에도 들어간다
    for (auto [r, c] : g.cells) visited[r][c] = a[r][c] != 0;
    return g;
}

void fall() {
    for (bool moved = true; moved;) {
        moved = false;
        for (int r = n - 2; r >= 0; r--)
            for (int c = 0; c < n; c++)
                if (a[r][c] >= 0 && a[r + 1][c] == BLANK) {
                    swap(a[r][c], a[r + 1][c]);
                    moved = true;
                }
    }
}

void turn() {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < r; c++) swap(a[r][c], a[c][r]);
    reverse(a.begin(), a.end());
}

int main() {
    scanf("%d %d", &n, &m);
    a.assign(n, vector<int>(n));
    for (auto& row : a)
        for (int& cell : row) scanf("%d", &cell);

    int ans = 0;
    while (true) {
        priority_queue<Group> pq;
        vector<vector<bool>> visited(n, vector<bool>(n));
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (a[r][c] > 0 && !visited[r][c]) {
                    Group g = bfs(r, c, visited);
                    if (g.cells.size() >= 2) pq.push(g);
                }
        if (pq.empty()) break;
        for (auto [r, c] : pq.top().cells) a[r][c] = BLANK;
        ans += pq.top().cells.size() * pq.top().cells.size();
        fall();
        turn();
        fall();
    }
    printf("%d", ans);
}
