#include <iostream>
#include <vector>
using namespace std;

struct Pos {
    int y, x;
};
struct Info {
    int cnt, rain, y, x;
    vector<Pos> cells;
};

const int WALL = -1, NONE = -9;
int N, M, Answer;
int MAP[25][25];
bool Used[25][25];
int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};

void Input() {
    cin >> N >> M;
    for (int i = 0; i <= N + 1; i++)
        for (int j = 0; j <= N + 1; j++) MAP[i][j] = WALL;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) cin >> MAP[i][j];
}

Info Search(int y, int x) {
    bool visit[25][25] = {};
    Info g = {1, 0, y, x, {{y, x}}};
    visit[y][x] = true;
    for (size_t head = 0; head < g.cells.size(); head++) {
        Pos p = g.cells[head];
        for (int d = 0; d < 4; d++) {
            int ny = p.y + dy[d];
            int nx = p.x + dx[d];
            if (visit[ny][nx]) continue;
            if (MAP[ny][nx] != 0 && MAP[ny][nx] != MAP[y][x]) continue;
            visit[ny][nx] = true;
            if (MAP[ny][nx] == 0) g.rain++;
            else Used[ny][nx] = true;
            g.cnt++;
            g.cells.push_back({ny, nx});
        }
    }
    return g;
}

bool Better(const Info &a, const Info &b) {
    if (a.cnt != b.cnt) return a.cnt > b.cnt;
    if (a.rain != b.rain) return a.rain > b.rain;
    if (a.y != b.y) return a.y > b.y;
    return a.x > b.x;
}

Info Find_Largest() {
    Info best = {0, 0, 0, 0, {}};
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) Used[i][j] = false;
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) {
            if (MAP[i][j] <= 0 || Used[i][j]) continue;
            Info g = Search(i, j);
            if (Better(g, best)) best = g;
        }
    }
    return best;
}

void Delete_Block(const Info &g) {
    for (Pos p : g.cells) MAP[p.y][p.x] = NONE;
    Answer += g.cnt * g.cnt;
}

void Gravity() {
    for (int j = 1; j <= N; j++) {
        int blank = 0;
        for (int i = N; i >= 1; i--) {
            if (MAP[i][j] == NONE) blank++;
            else if (MAP[i][j] == WALL) blank = 0;
            else if (blank > 0) {
                MAP[i + blank][j] = MAP[i][j];
                MAP[i][j] = NONE;
            }
        }
    }
}

void Rotate() {
    for (int i = 1; i <= N / 2; i++) {
        for (int j = i; j <= N - i; j++) {
            int t = MAP[i][j];
            MAP[i][j] = MAP[j][N + 1 - i];
            MAP[j][N + 1 - i] = MAP[N + 1 - i][N + 1 - j];
            MAP[N + 1 - i][N + 1 - j] = MAP[N + 1 - j][i];
            MAP[N + 1 - j][i] = t;
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    Input();
    while (true) {
        Info g = Find_Largest();
        if (g.cnt < 2) break;
        Delete_Block(g);
        Gravity();
        Rotate();
        Gravity();
    }
    cout << Answer << "\n";
}
