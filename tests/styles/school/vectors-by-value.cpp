#include <algorithm>
#include <iostream>
#include <tuple>
#include <vector>

using Grid = std::vector<std::vector<int>>;
constexpr int kBlack = -1;
constexpr int kNone = -9;

// Erases the group at (r, c) and counts what it erased.
void flood(Grid &g, int r, int c, int color, int &size, int &wild) {
    const int n = g.size();
    if (r < 0 || r >= n || c < 0 || c >= n) return;
    if (g[r][c] != color && g[r][c] != 0) return;
    ++size;
    if (g[r][c] == 0) ++wild;
    g[r][c] = kNone;
    flood(g, r + 1, c, color, size, wild);
    flood(g, r - 1, c, color, size, wild);
    flood(g, r, c + 1, color, size, wild);
    flood(g, r, c - 1, color, size, wild);
}

Grid dropped(const Grid &g) {
    const int n = g.size();
    Grid out(n, std::vector<int>(n, kNone));
    for (int c = 0; c < n; ++c) {
        int bottom = n - 1;
        for (int r = n - 1; r >= 0; --r) {
            if (g[r][c] == kBlack) {
                out[r][c] = kBlack;
                bottom = r - 1;
            } else if (g[r][c] != kNone) {
                out[bottom--][c] = g[r][c];
            }
        }
    }
    return out;
}

Grid rotated(Grid g) {
    const int n = g.size();
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < r; ++c) {
            std::swap(g[r][c], g[c][r]);
        }
    }
    std::reverse(g.begin(), g.end());
    return g;
}

int main() {
    int n, m;
    std::cin >> n >> m;
    Grid board(n, std::vector<int>(n));
    for (auto &row : board) {
        for (int &cell : row) std::cin >> cell;
    }

    long long score = 0;
    for (;;) {
        std::vector<std::tuple<int, int, int, int>> groups;
        for (int color = 1; color <= m; ++color) {
            Grid scratch = board;
            for (int r = 0; r < n; ++r) {
                for (int c = 0; c < n; ++c) {
                    if (scratch[r][c] != color) continue;
                    int size = 0, wild = 0;
                    flood(scratch, r, c, color, size, wild);
                    if (size >= 2) groups.emplace_back(size, wild, r, c);
                }
            }
        }
        if (groups.empty()) break;
        const auto best = *std::max_element(groups.begin(), groups.end());
        const int row = std::get<2>(best);
        const int col = std::get<3>(best);
        int removed = 0, unused = 0;
        flood(board, row, col, board[row][col], removed, unused);
        score += removed * removed;
        board = dropped(rotated(dropped(board)));
    }
    std::cout << score << std::endl;
}
