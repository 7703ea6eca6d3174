#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

struct POS {
    int y;
    int x;
};

int N, M;
int map[49][49];
POS pos[49 * 49];
int D[100], S[100];
int one, two, three;

const int dy[] = {-1, 1, 0, 0};
const int dx[] = {0, 0, -1, 1};

void make_pos() {
    int idx = N * N - 1;
    for (int lo = 0, hi = N - 1; lo < hi; ++lo, --hi) {
        for (int x = lo; x < hi; ++x) pos[idx--] = {lo, x};
        for (int y = lo; y < hi; ++y) pos[idx--] = {y, hi};
        for (int x = hi; x > lo; --x) pos[idx--] = {hi, x};
        for (int y = hi; y > lo; --y) pos[idx--] = {y, lo};
    }
}

void pull() {
    queue<int> q;
    for (int i = 1; i < N * N; ++i) {
        if (map[pos[i].y][pos[i].x] > 0) {
            q.push(map[pos[i].y][pos[i].x]);
        }
        map[pos[i].y][pos[i].x] = 0;
    }
    int idx = 1;
    while (!q.empty()) {
        map[pos[idx].y][pos[idx].x] = q.front();
        q.pop();
        ++idx;
    }
}

int count_same(int from) {
    int color = map[pos[from].y][pos[from].x];
    int cnt = 0;
    for (int i = from; i < N * N; ++i) {
        if (map[pos[i].y][pos[i].x] != color) break;
        ++cnt;
    }
    return cnt;
}

bool burst() {
    bool ret = false;
    int i = 1;
    while (i < N * N) {
        int color = map[pos[i].y][pos[i].x];
        if (color == 0) break;
        int cnt = count_same(i);
        if (cnt > 3) {
            ret = true;
            if (color == 1) one += cnt;
            else if (color == 2) two += cnt;
            else three += cnt;
            for (int k = 0; k < cnt; ++k) {
                map[pos[i + k].y][pos[i + k].x] = 0;
            }
        }
        i += cnt;
    }
    return ret;
}

void grow() {
    int next_map[49][49] = {};
    int idx = 1;
    int i = 1;
    while (i < N * N && idx < N * N) {
        int color = map[pos[i].y][pos[i].x];
        if (color == 0) break;
        int cnt = count_same(i);
        next_map[pos[idx].y][pos[idx].x] = cnt;
        next_map[pos[idx + 1].y][pos[idx + 1].x] = color;
        idx += 2;
        i += cnt;
    }
    for (int y = 0; y < N; ++y) {
        for (int x = 0; x < N; ++x) {
            map[y][x] = next_map[y][x];
        }
    }
}

int main() {
    scanf("%d %d", &N, &M);
    for (int y = 0; y < N; ++y) {
        for (int x = 0; x < N; ++x) {
            scanf("%d", &map[y][x]);
        }
    }
    for (int i = 0; i < M; ++i) {
        scanf("%d %d", &D[i], &S[i]);
        --D[i];
    }
    make_pos();

    for (int i = 0; i < M; ++i) {
        for (int k = 1; k <= S[i]; ++k) {
            int ny = N / 2 + dy[D[i]] * k;
            int nx = N / 2 + dx[D[i]] * k;
            map[ny][nx] = 0;
        }
        do {
            pull();
        } while (burst());
        grow();
    }
    int ret = one + 2 * two + 3 * three;
    printf("%d\n", ret);
    return 0;
}
