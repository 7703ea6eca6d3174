#include <deque>
#include <iostream>
#include <vector>
using namespace std;

int n, m;
int board[51][51];
int exploded[4];
vector<pair<int, int>> path;  // 달팽이 순서

void makePath() {
    const int dy[] = {0, 1, 0, -1}, dx[] = {-1, 0, 1, 0};
    int y = (n + 1) / 2, x = y;
    for (int turn = 0;; turn++) {
        for (int k = 0; k <= turn / 2; k++) {
            y += dy[turn % 4];
            x += dx[turn % 4];
            if (x == 0) return;
            path.push_back({y, x});
        }
    }
}

deque<int> pickUp() {
    deque<int> q;
    for (auto [y, x] : path) {
        if (board[y][x] != 0) q.push_back(board[y][x]);
        board[y][x] = 0;
    }
    return q;
}

// 맨 앞의 연속한 구슬을 꺼내고 개수를 돌려준다.
int popRun(deque<int>& q) {
    int color = q.front(), cnt = 0;
    while (!q.empty() && q.front() == color) {
        q.pop_front();
        cnt++;
    }
    return cnt;
}

bool explode(deque<int>& q) {
    deque<int> rest;
    bool any = false;
    while (!q.empty()) {
        int color = q.front(), cnt = popRun(q);
        if (cnt >= 4) {
            exploded[color] += cnt;
            any = true;
        } else {
            rest.insert(rest.end(), cnt, color);
        }
    }
    q.swap(rest);
    return any;
}

void putDown(deque<int>& q) {
    vector<int> next;
    while (!q.empty()) {
        int color = q.front();
        next.push_back(popRun(q));
        next.push_back(color);
    }
    for (size_t i = 0; i < next.size() && i < path.size(); i++)
        board[path[i].first][path[i].second] = next[i];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> board[i][j];
    makePath();

    const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
    for (int t = 0; t < m; t++) {
        int d, s, mid = (n + 1) / 2;
        cin >> d >> s;
        for (int k = 1; k <= s; k++) board[mid + dy[d - 1] * k][mid + dx[d - 1] * k] = 0;
        deque<int> q = pickUp();
        while (explode(q)) {}
        putDown(q);
    }
    cout << exploded[1] + 2 * exploded[2] + 3 * exploded[3] << '\n';
}
