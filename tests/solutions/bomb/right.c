#include <stdio.h>
#include <string.h>

#define EMPTY -2

int N, M;
int map[20][20], seen[20][20];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
int size, red, low, left;

void dfs(int y, int x, int color) {
    seen[y][x] = color;  // 색마다 따로 표시하므로 빨간 폭탄을 다시 쓸 수 있다
    size++;
    if (map[y][x] == 0) red++;
    else if (y > low || (y == low && x < left)) low = y, left = x;
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= N || nx >= N || seen[ny][nx] == color) continue;
        if (map[ny][nx] == color || map[ny][nx] == 0) dfs(ny, nx, color);
    }
}

void erase(int y, int x, int color) {
    if (y < 0 || x < 0 || y >= N || x >= N) return;
    if (map[y][x] != color && map[y][x] != 0) return;
    map[y][x] = EMPTY;
    for (int d = 0; d < 4; d++) erase(y + dy[d], x + dx[d], color);
}

void gravity(void) {
    for (int x = 0; x < N; x++) {
        for (int y = N - 1; y >= 0; y--) {
            if (map[y][x] < 0) continue;
            int block = map[y][x], to = y;
            while (to + 1 < N && map[to + 1][x] == EMPTY) to++;
            map[y][x] = EMPTY;
            map[to][x] = block;
        }
    }
}

void rotate(void) {
    int tmp[20][20];
    memcpy(tmp, map, sizeof map);
    for (int y = 0; y < N; y++)
        for (int x = 0; x < N; x++) map[y][x] = tmp[x][N - 1 - y];
}

int main(void) {
    int score = 0;
    scanf("%d %d", &N, &M);
    for (int y = 0; y < N; y++)
        for (int x = 0; x < N; x++) scanf("%d", &map[y][x]);

    while (1) {
        int best = 0, bestKey = 0, by = 0, bx = 0;
        memset(seen, 0, sizeof seen);
        for (int y = 0; y < N; y++) {
            for (int x = 0; x < N; x++) {
                if (map[y][x] <= 0 || seen[y][x]) continue;
                size = red = 0, low = y, left = x;
                dfs(y, x, map[y][x]);
                int key = ((size * 500 + (400 - red)) * 20 + low) * 20 + (19 - left);
                if (key > bestKey) bestKey = key, best = size, by = y, bx = x;
            }
        }
        if (best < 2) break;
        score += best * best;
        erase(by, bx, map[by][bx]);
        gravity();
        rotate();
        gravity();
    }
    printf("%d\n", score);
    return 0;
}
