#include <cstring>
#include <iostream>
#include <queue>
#include <vector>

#define MAX 21
#define BLANK -2
using namespace std;

struct BLOCK {
    int Size;
    int Rainbow_Cnt;
    int x;
    int y;
    vector<pair<int, int>> Pos;
};

int N, M;
int Answer;
int MAP[MAX][MAX];
bool Visit[MAX][MAX];

int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};

void Input() {
    cin >> N >> M;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            cin >> MAP[i][j];
        }
    }
}

BLOCK BFS(int a, int b, int Color) {
    BLOCK R;
    R.Rainbow_Cnt = 0;
    R.x = a;
    R.y = b;
    queue<pair<int, int>> Q;
    Q.push(make_pair(a, b));
    Visit[a][b] = true;
    while (Q.empty() == false) {
        int x = Q.front().first;
        int y = Q.front().second;
        Q.pop();
        R.Pos.push_back(make_pair(x, y));
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= N || ny >= N) continue;
            if (Visit[nx][ny] == true) continue;
            if (MAP[nx][ny] == 0 || MAP[nx][ny] == Color) {
                if (MAP[nx][ny] == 0) R.Rainbow_Cnt++;
                Visit[nx][ny] = true;
                Q.push(make_pair(nx, ny));
            }
        }
    }
    R.Size = R.Pos.size();
    for (int i = 0; i < R.Size; i++) {
        int x = R.Pos[i].first;
        int y = R.Pos[i].second;
        if (MAP[x][y] == 0) Visit[x][y] = false;
    }
    return R;
}

bool Is_Better(BLOCK A, BLOCK B) {
    if (A.Size != B.Size) return A.Size > B.Size;
    if (A.Rainbow_Cnt != B.Rainbow_Cnt) return A.Rainbow_Cnt > B.Rainbow_Cnt;
    if (A.x != B.x) return A.x > B.x;
    return A.y > B.y;
}

BLOCK Find_Largest() {
    memset(Visit, false, sizeof(Visit));
    BLOCK Best = {0, 0, -1, -1, {}};
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            if (Visit[i][j] == true || MAP[i][j] <= 0) continue;
            BLOCK Cur = BFS(i, j, MAP[i][j]);
            if (Is_Better(Cur, Best)) Best = Cur;
        }
    }
    return Best;
}

void Delete_Block(BLOCK B) {
    for (int i = 0; i < B.Size; i++) {
        MAP[B.Pos[i].first][B.Pos[i].second] = BLANK;
    }
    Answer += B.Size * B.Size;
}

void Gravity() {
    for (int i = N - 2; i >= 0; i--) {
        for (int j = 0; j < N; j++) {
            if (MAP[i][j] == BLANK || MAP[i][j] == -1) continue;
            int Color = MAP[i][j];
            int nx = i + 1;
            while (nx < N && MAP[nx][j] == BLANK) nx++;
            nx--;
            MAP[i][j] = BLANK;
            MAP[nx][j] = Color;
        }
    }
}

void Rotate() {
    int Temp[MAX][MAX] = {};
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            Temp[i][j] = MAP[j][N - 1 - i];
        }
    }
    memcpy(MAP, Temp, sizeof(MAP));
}

void Solution() {
    while (1) {
        BLOCK B = Find_Largest();
        if (B.Size < 2) break;
        Delete_Block(B);
        Gravity();
        Rotate();
        Gravity();
    }
    cout << Answer << endl;
}

int main(void) {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    Input();
    Solution();
    return 0;
}
