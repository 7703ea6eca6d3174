#include <cstring>
#include <iostream>
using namespace std;

int N, M;
int board[50][50];
int num[50][50];
int ball[2505];
int tmp[2505];
int bombCnt[4];

int dx[5] = {0, -1, 1, 0, 0};
int dy[5] = {0, 0, 0, -1, 1};

int nextDir(int d) {
    if (d == 3) return 2;
    if (d == 2) return 4;
    if (d == 4) return 1;
    return 3;
}

void makeNumber() {
    int x = (N + 1) / 2;
    int y = (N + 1) / 2;
    int d = 3;
    int len = 1;
    int idx = 1;
    while (idx < N * N) {
        for (int t = 0; t < 2; t++) {
            for (int i = 0; i < len && idx < N * N; i++) {
                x += dx[d];
                y += dy[d];
                num[x][y] = idx;
                ball[idx] = board[x][y];
                idx++;
            }
            d = nextDir(d);
        }
        len++;
    }
}

void magic(int d, int s) {
    int x = (N + 1) / 2;
    int y = (N + 1) / 2;
    for (int i = 0; i < s; i++) {
        x += dx[d];
        y += dy[d];
        ball[num[x][y]] = 0;
    }
}

void moveBall() {
    int idx = 1;
    for (int i = 1; i < N * N; i++) {
        if (ball[i] == 0) continue;
        ball[idx++] = ball[i];
    }
    for (int i = idx; i < N * N; i++) {
        ball[i] = 0;
    }
}

bool bomb() {
    bool flag = false;
    int cnt = 1;
    for (int i = 2; i <= N * N; i++) {
        if (ball[i] != 0 && ball[i] == ball[i - 1]) {
            cnt++;
            continue;
        }
        if (cnt >= 4) {
            flag = true;
            bombCnt[ball[i - 1]] += cnt;
            for (int j = i - cnt; j < i; j++) {
                ball[j] = 0;
            }
        }
        cnt = 1;
    }
    return flag;
}

void changeBall() {
    memset(tmp, 0, sizeof(tmp));
    int idx = 1;
    int cnt = 1;
    for (int i = 1; i < N * N; i++) {
        if (ball[i] == 0 || idx >= N * N) break;
        if (ball[i] == ball[i + 1]) {
            cnt++;
        } else {
            tmp[idx++] = cnt;
            tmp[idx++] = ball[i];
            cnt = 1;
        }
    }
    memcpy(ball, tmp, sizeof(ball));
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N >> M;
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) {
            cin >> board[i][j];
        }
    }
    makeNumber();

    while (M--) {
        int d, s;
        cin >> d >> s;
        magic(d, s);
        moveBall();
        while (bomb()) {
            moveBall();
        }
        changeBall();
    }
    cout << bombCnt[1] + bombCnt[2] * 2 + bombCnt[3] * 3 << '\n';
    return 0;
}
