#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

#define MAX 25
#define EMPTY -2

int N, M, Answer;
int MAP[MAX][MAX];
bool Visit[MAX][MAX];
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};

struct BLOCK {
    int Size;
    int Rainbow;
    int x;
    int y;
    vector<pair<int, int>> Pos;
};

BLOCK BFS(int a, int b) {
    BLOCK R = {0, 0, a, b, {}};
    bool C_Visit[MAX][MAX] = {};
    queue<pair<int, int>> Q;
    Q.push({a, b});
    C_Visit[a][b] = true;
    while (!Q.empty()) {
        int x = Q.front().first;
        int y = Q.front().second;
        Q.pop();
        R.Size++;
        R.Pos.push_back({x, y});
        if (MAP[x][y] == 0) R.Rainbow++;
        else Visit[x][y] = true;
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= N || ny >= N) continue;
            if (C_Visit[nx][ny]) continue;
            if (MAP[nx][ny] != 0 && MAP[nx][ny] != MAP[a][b]) continue;
            C_Visit[nx][ny] = true;
            Q.push({nx, ny});
        }
    }
    return R;
}

// A가 B보다 우선이면 true
bool Compare(const BLOCK &A, const BLOCK &B) {
    if (A.Size != B.Size) return A.Size > B.Size;
    if (A.Rainbow != B.Rainbow) return A.Rainbow > B.Rainbow;
    if (A.x != B.x) return A.x > B.x;
    return A.y > B.y;
}

void Gravity() {
    for (int i = N - 2; i >= 0; i--) {
        for (int j = 0; j < N; j++) {
            if (MAP[i][j] < 0) continue;
            int Color = MAP[i][j];
            int nx = i + 1;
            while (nx < N && MAP[nx][j] == EMPTY) nx++;
            MAP[i][j] = EMPTY;
            MAP[nx - 1][j] = Color;
        }
    }
}

void Rotate() {
    int Temp[MAX][MAX] = {};
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            Temp[N - 1 - j][i] = MAP[i][j];
        }
    }
    memcpy(MAP, Temp, sizeof(MAP));
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N >> M;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            cin >> MAP[i][j];
        }
    }
    while (1) {
        memset(Visit, false, sizeof(Visit));
        BLOCK Best = {0, 0, -1, -1, {}};
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (MAP[i][j] <= 0 || Visit[i][j]) continue;
                BLOCK Cur = BFS(i, j);
                if (Compare(Cur, Best)) Best = Cur;
            }
        }
        if (Best.Size < 2) break;
        for (auto p : Best.Pos) MAP[p.first][p.second] = EMPTY;
        Answer += Best.Size * Best.Size;
        Gravity();
        Rotate();
        Gravity();
    }
    cout << Answer << "\n";
    return 0;
}
