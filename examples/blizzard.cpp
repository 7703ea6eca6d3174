// Wizard Shark and Blizzard (problem 21611), with one mistake for `sharkfuzz check` to find.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// The place of each cell along the spiral, from 0. The shark's cell has -1.
vector<vector<int>> numberCells(int n) {
    vector<vector<int>> place(n, vector<int>(n, -1));
    int next = n * n - 2;
    for (int low = 0, high = n - 1; low < high; low++, high--) {
        for (int c = low; c < high; c++) place[low][c] = next--;
        for (int r = low; r < high; r++) place[r][high] = next--;
        for (int c = high; c > low; c--) place[high][c] = next--;
        for (int r = high; r > low; r--) place[r][low] = next--;
    }
    return place;
}

void closeUp(vector<int>& line) { fill(remove(line.begin(), line.end(), 0), line.end(), 0); }

size_t runEnd(const vector<int>& line, size_t start) {
    size_t end = start;
    while (end < line.size() && line[end] == line[start]) end++;
    return end;
}

int explode(vector<int>& line) {
    int points = 0;
    for (size_t start = 0, end; start < line.size() && line[start]; start = end) {
        end = runEnd(line, start);
        if (end - start < 4) continue;
        points += line[start] * (end - start);
        fill(line.begin() + start, line.begin() + end, 0);
    }
    return points;
}

void regroup(vector<int>& line) {
    vector<int> pairs;
    for (size_t start = 0, end; start < line.size() && line[start]; start = end) {
        end = runEnd(line, start);
        pairs.push_back(end - start);
        pairs.push_back(line[start]);
    }
    copy_n(pairs.begin(), min(pairs.size(), line.size()), line.begin());
}

int main() {
    int n, spells, score = 0;
    cin >> n >> spells;
    const vector<vector<int>> place = numberCells(n);
    vector<int> line(n * n - 1);
    for (const vector<int>& row : place) {
        for (int at : row) {
            int marble;
            cin >> marble;
            if (at >= 0) line[at] = marble;
        }
    }

    const int down[] = {0, -1, 1, 0, 0}, right[] = {0, 0, 0, -1, 1};
    while (spells--) {
        int d, s;
        cin >> d >> s;
        for (int k = 1; k <= s; k++) line[place[n / 2 + down[d] * k][n / 2 + right[d] * k]] = 0;
        closeUp(line);
        while (int points = explode(line)) {
            score += points;
            closeUp(line);
        }
        regroup(line);
    }
    cout << score << '\n';
}
