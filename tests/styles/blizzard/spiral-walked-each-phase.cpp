#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

int N, M;
int board[51][51];
int tmp[51][51];
int boomCnt[4];
int bx[5] = {0, -1, 1, 0, 0};
int by[5] = {0, 0, 0, -1, 1};
int dx[4] = {0, 1, 0, -1};
int dy[4] = {-1, 0, 1, 0};

void blizzard(int d, int s) {
    int x = N / 2;
    int y = N / 2;
    for (int i = 0; i < s; i++) {
        x += bx[d];
        y += by[d];
        board[x][y] = 0;
    }
}

void fillBoard(vector<int> &v) {
    memset(tmp, 0, sizeof(tmp));
    int x = N / 2;
    int y = N / 2;
    int dir = 0;
    int len = 1;
    int step = 0;
    for (int i = 0; i < (int)v.size(); i++) {
        x += dx[dir];
        y += dy[dir];
        if (y < 0) break;
        tmp[x][y] = v[i];
        step++;
        if (step == len) {
            step = 0;
            if (dir % 2 == 1) len++;
            dir = (dir + 1) % 4;
        }
    }
    memcpy(board, tmp, sizeof(board));
}

void moveBall() {
    vector<int> v;
    int x = N / 2;
    int y = N / 2;
    int dir = 0;
    int len = 1;
    int step = 0;
    while (!(x == 0 && y == 0)) {
        x += dx[dir];
        y += dy[dir];
        if (board[x][y] != 0) {
            v.push_back(board[x][y]);
        }
        step++;
        if (step == len) {
            step = 0;
            if (dir % 2 == 1) len++;
            dir = (dir + 1) % 4;
        }
    }
    fillBoard(v);
}

bool explode() {
    bool flag = false;
    vector<pair<int, int>> same;
    int before = 0;
    int x = N / 2;
    int y = N / 2;
    int dir = 0;
    int len = 1;
    int step = 0;
    while (true) {
        x += dx[dir];
        y += dy[dir];
        int now = 0;
        if (y >= 0) now = board[x][y];
        if (now != before) {
            if (same.size() >= 4) {
                flag = true;
                for (auto p : same) {
                    board[p.first][p.second] = 0;
                    boomCnt[before]++;
                }
            }
            same.clear();
            before = now;
        }
        if (now == 0) break;
        same.push_back({x, y});
        step++;
        if (step == len) {
            step = 0;
            if (dir % 2 == 1) len++;
            dir = (dir + 1) % 4;
        }
    }
    return flag;
}

void changeBall() {
    vector<int> v;
    int before = 0;
    int cnt = 0;
    int x = N / 2;
    int y = N / 2;
    int dir = 0;
    int len = 1;
    int step = 0;
    while (!(x == 0 && y == 0)) {
        x += dx[dir];
        y += dy[dir];
        if (board[x][y] == 0) break;
        if (board[x][y] == before) {
            cnt++;
        } else {
            if (cnt > 0) {
                v.push_back(cnt);
                v.push_back(before);
            }
            before = board[x][y];
            cnt = 1;
        }
        step++;
        if (step == len) {
            step = 0;
            if (dir % 2 == 1) len++;
            dir = (dir + 1) % 4;
        }
    }
    if (cnt > 0) {
        v.push_back(cnt);
        v.push_back(before);
    }
    fillBoard(v);
}

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    cin >> N >> M;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            cin >> board[i][j];
        }
    }
    while (M--) {
        int d, s;
        cin >> d >> s;
        blizzard(d, s);
        moveBall();
        while (explode()) {
            moveBall();
        }
        changeBall();
    }
    cout << boomCnt[1] + boomCnt[2] * 2 + boomCnt[3] * 3 << '\n';
    return 0;
}
