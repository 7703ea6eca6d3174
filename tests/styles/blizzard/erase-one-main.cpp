#include <bits/stdc++.h>
using namespace std;

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> a(n, vector<int>(n));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> a[i][j];

    int h = n / 2;
    vector<int> v;
    vector<int> ray[5];
    int x = h, y = h, idx = 0;
    for (int len = 1; len <= n; len++) {
        int sg = len % 2 ? 1 : -1;
        for (int t = 0; t < 2 * len && idx < n * n - 1; t++) {
            if (t < len) y -= sg;
            else x += sg;
            if (a[x][y]) v.push_back(a[x][y]);
            if (y == h) ray[x < h ? 1 : 2].push_back(idx);
            if (x == h) ray[y < h ? 3 : 4].push_back(idx);
            idx++;
        }
    }

    long long ans = 0;
    for (int q = 0; q < m; q++) {
        int d, s;
        cin >> d >> s;
        // 먼 칸부터 지워야 인덱스가 안 밀린다
        for (int k = s - 1; k >= 0; k--) {
            if (ray[d][k] < (int)v.size()) v.erase(v.begin() + ray[d][k]);
        }
        while (true) {
            int sz = v.size();
            int st = 0;
            for (int i = 1; i <= sz; i++) {
                if (i < sz && v[i] == v[st]) continue;
                if (i - st >= 4) {
                    ans += v[st] * (i - st);
                    fill(v.begin() + st, v.begin() + i, -1);
                }
                st = i;
            }
            v.erase(remove(v.begin(), v.end(), -1), v.end());
            if ((int)v.size() == sz) break;
        }
        vector<int> nv;
        for (size_t i = 0; i < v.size();) {
            size_t j = i;
            while (j < v.size() && v[j] == v[i]) j++;
            nv.push_back(j - i);
            nv.push_back(v[i]);
            i = j;
        }
        if ((int)nv.size() > n * n - 1) nv.resize(n * n - 1);
        v = nv;
    }
    cout << ans << '\n';
    return 0;
}
