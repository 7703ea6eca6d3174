#include <bits/stdc++.h>
#define X first
#define Y second
using namespace std;

int n, m;
int ans;
int a[51][51];
vector<pair<int, int>> route;
vector<int> v;
int sx[] = {0, 1, 0, -1};
int sy[] = {-1, 0, 1, 0};

void init() {
    bool vis[51][51] = {};
    int x = n / 2;
    int y = n / 2;
    int dir = 3;
    vis[x][y] = true;
    while (x != 0 || y != 0) {
        int nd = (dir + 1) % 4;
        if (!vis[x + sx[nd]][y + sy[nd]]) dir = nd;
        x += sx[dir];
        y += sy[dir];
        vis[x][y] = true;
        route.push_back({x, y});
    }
}

void attack(int d, int s) {
    int c = n / 2;
    for (int i = 1; i <= s; i++) {
        if (d == 1) a[c - i][c] = 0;
        else if (d == 2) a[c + i][c] = 0;
        else if (d == 3) a[c][c - i] = 0;
        else a[c][c + i] = 0;
    }
}

void collect() {
    v.clear();
    for (auto p : route) {
        if (a[p.X][p.Y] != 0) v.push_back(a[p.X][p.Y]);
    }
}

bool explode() {
    vector<int> nv;
    int sz = v.size();
    for (int i = 0; i < sz;) {
        int j = i;
        while (j < sz && v[i] == v[j]) j++;
        if (j - i >= 4) {
            ans += v[i] * (j - i);
        } else {
            for (int k = i; k < j; k++) nv.push_back(v[k]);
        }
        i = j;
    }
    v = nv;
    return (int)v.size() != sz;
}

void divide() {
    vector<int> nv;
    int sz = v.size();
    for (int i = 0; i < sz;) {
        int j = i;
        while (j < sz && v[i] == v[j]) j++;
        nv.push_back(j - i);
        nv.push_back(v[i]);
        i = j;
    }
    v = nv;
}

void fillMap() {
    for (int i = 0; i < (int)route.size(); i++) {
        if (i < (int)v.size()) a[route[i].X][route[i].Y] = v[i];
        else a[route[i].X][route[i].Y] = 0;
    }
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> a[i][j];
    init();
    for (int t = 0; t < m; t++) {
        int d, s;
        cin >> d >> s;
        attack(d, s);
        collect();
        while (true) {
            if (!explode()) break;
        }
        divide();
        fillMap();
    }
    cout << ans;
}
