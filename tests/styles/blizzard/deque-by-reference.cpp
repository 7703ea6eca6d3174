#include <bits/stdc++.h>
using namespace std;

int indexOf(int y, int x) {
    int ring = max(abs(y), abs(x));
    int base = (2 * ring - 1) * (2 * ring - 1) - 1;
    if (x == -ring && y > -ring) return base + y + ring - 1;
    if (y == ring) return base + 2 * ring + x + ring - 1;
    if (x == ring) return base + 4 * ring + ring - y - 1;
    return base + 6 * ring + ring - x - 1;
}

void squeeze(deque<int> &dq) {
    deque<int> nq;
    for (int v : dq) {
        if (v != 0) nq.push_back(v);
    }
    dq = nq;
}

int pop_runs(deque<int> &dq) {
    int gained = 0;
    int len = dq.size();
    for (int l = 0, r = 0; l < len; l = r) {
        while (r < len && dq[r] == dq[l]) r++;
        if (r - l < 4) continue;
        gained += (r - l) * dq[l];
        fill(dq.begin() + l, dq.begin() + r, 0);
    }
    return gained;
}

void split(deque<int> &dq, size_t room) {
    deque<int> nq;
    while (!dq.empty() && nq.size() < room) {
        int kind = dq.front();
        int same = 0;
        while (!dq.empty() && dq.front() == kind) {
            dq.pop_front();
            same++;
        }
        nq.push_back(same);
        nq.push_back(kind);
    }
    dq = nq;
}

int main() {
    int N, M, total = 0;
    cin >> N >> M;
    deque<int> balls(N * N - 1);
    for (int y = -N / 2; y <= N / 2; y++) {
        for (int x = -N / 2; x <= N / 2; x++) {
            int v;
            cin >> v;
            if (y != 0 || x != 0) balls[indexOf(y, x)] = v;
        }
    }
    while (M--) {
        int d, s;
        cin >> d >> s;
        for (int k = 1; k <= s; k++) {
            size_t at = d == 1 ? indexOf(-k, 0) : d == 2 ? indexOf(k, 0) : d == 3 ? indexOf(0, -k) : indexOf(0, k);
            if (at < balls.size()) balls[at] = 0;
        }
        while (true) {
            squeeze(balls);
            int got = pop_runs(balls);
            if (got == 0) break;
            total += got;
        }
        split(balls, N * N - 1);
    }
    cout << total << endl;
}
