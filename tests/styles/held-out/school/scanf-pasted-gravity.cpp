#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

struct Point {
    int y, x;
};

int N, M;
int arr[20][20];
int backup[20][20];
bool check[20][20];
const int dy[4] = {1, -1, 0, 0};
const int dx[4] = {0, 0, 1, -1};

int main() {
    scanf("%d %d", &N, &M);
    for (int y = 0; y < N; y++) {
        for (int x = 0; x < N; x++) {
            scanf("%d", &arr[y][x]);
        }
    }

    int total = 0;
    for (;;) {
        vector<Point> pick;
        int pickRainbow = 0;
        for (int y = 0; y < N; y++) {
            for (int x = 0; x < N; x++) {
                check[y][x] = false;
            }
        }
        for (int y = 0; y < N; y++) {
            for (int x = 0; x < N; x++) {
                if (arr[y][x] < 1 || check[y][x]) continue;
                vector<Point> v;
                vector<Point> rainbow;
                queue<Point> q;
                q.push({y, x});
                check[y][x] = true;
                while (!q.empty()) {
                    Point cur = q.front();
                    q.pop();
                    v.push_back(cur);
                    if (arr[cur.y][cur.x] == 0) rainbow.push_back(cur);
                    for (int k = 0; k < 4; k++) {
                        int ny = cur.y + dy[k];
                        int nx = cur.x + dx[k];
                        if (ny >= 0 && ny < N && nx >= 0 && nx < N && !check[ny][nx]) {
                            if (arr[ny][nx] == arr[y][x] || arr[ny][nx] == 0) {
                                check[ny][nx] = true;
                                q.push({ny, nx});
                            }
                        }
                    }
                }
                for (Point p : rainbow) check[p.y][p.x] = false;
                if (v.size() > pick.size()) {
                    pick = v;
                    pickRainbow = rainbow.size();
                } else if (v.size() == pick.size() && (int)rainbow.size() >= pickRainbow) {
                    pick = v;
                    pickRainbow = rainbow.size();
                }
            }
        }
        if (pick.size() <= 1) break;

        for (Point p : pick) arr[p.y][p.x] = -5;
        total += pick.size() * pick.size();

        for (int x = 0; x < N; x++) {
            for (int y = N - 2; y >= 0; y--) {
                if (arr[y][x] < 0) continue;
                for (int k = y; k < N - 1; k++) {
                    if (arr[k + 1][x] != -5) break;
                    arr[k + 1][x] = arr[k][x];
                    arr[k][x] = -5;
                }
            }
        }

        for (int y = 0; y < N; y++) {
            for (int x = 0; x < N; x++) {
                backup[y][x] = arr[y][x];
            }
        }
        for (int y = 0; y < N; y++) {
            for (int x = 0; x < N; x++) {
                arr[N - x - 1][y] = backup[y][x];
            }
        }

        // 한 번 더
        for (int x = 0; x < N; x++) {
            for (int y = N - 2; y >= 0; y--) {
                if (arr[y][x] < 0) continue;
                for (int k = y; k < N - 1; k++) {
                    if (arr[k + 1][x] != -5) break;
                    arr[k + 1][x] = arr[k][x];
                    arr[k][x] = -5;
                }
            }
        }
    }
    printf("%d\n", total);
    return 0;
}
