#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

int n, m;
int board[51][51], temp[51][51];
int result[4];
vector<pair<int, int>> route;

void makeRoute() {
    int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};
    int x = (n + 1) / 2, y = (n + 1) / 2, dir = 0;
    for (int step = 2; (int)route.size() < n * n - 1; step++) {
        for (int i = 0; i < step / 2 && (int)route.size() < n * n - 1; i++) {
            x += dx[dir];
            y += dy[dir];
            route.push_back({x, y});
        }
        dir = (dir + 1) % 4;
    }
}

int &cell(int k) { return board[route[k].first][route[k].second]; }

void destroy(int d, int s) {
    int dx[] = {0, -1, 1, 0, 0}, dy[] = {0, 0, 0, -1, 1};
    int x = (n + 1) / 2, y = (n + 1) / 2;
    while (s--) {
        x += dx[d];
        y += dy[d];
        board[x][y] = 0;
    }
}

void moveBeads() {
    int hole = 0;
    for (int k = 0; k < n * n - 1; k++) {
        if (cell(k) == 0) continue;
        int bead = cell(k);
        cell(k) = 0;
        cell(hole) = bead;
        hole++;
    }
}

bool burst() {
    bool flag = false;
    int from = 0;
    for (int k = 1; k <= n * n - 1; k++) {
        if (k < n * n - 1 && cell(k) == cell(from)) continue;
        if (cell(from) != 0 && k - from >= 4) {
            flag = true;
            result[cell(from)] += k - from;
            for (int t = from; t < k; t++) cell(t) = 0;
        }
        from = k;
    }
    return flag;
}

void transform() {
    memset(temp, 0, sizeof(temp));
    int put = 0, k = 0;
    while (k < n * n - 1 && cell(k) != 0 && put < n * n - 1) {
        int num = cell(k), cnt = 0;
        while (k < n * n - 1 && cell(k) == num) {
            cnt++;
            k++;
        }
        temp[route[put].first][route[put].second] = cnt;
        temp[route[put + 1].first][route[put + 1].second] = num;
        put += 2;
    }
    memcpy(board, temp, sizeof(board));
}

int main() {
    cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> board[i][j];
    makeRoute();
    for (int i = 0; i < m; i++) {
        int d, s;
        cin >> d >> s;
        destroy(d, s);
        moveBeads();
        while (burst()) moveBeads();
        transform();
    }
    cout << result[1] + result[2] * 2 + result[3] * 3;
    return 0;
}
