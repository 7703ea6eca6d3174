#include <iostream>

#define MAX_N 50
#define MAX_LEN 2510
using namespace std;

int n, m;
int input_map[MAX_N][MAX_N];
int idx_map[MAX_N][MAX_N];
int marble[MAX_LEN];
int temp[MAX_LEN];
int dir_list[100];
int dist_list[100];
int last_idx;
int score;

const int dy[4] = { -1, 1, 0, 0 };
const int dx[4] = { 0, 0, -1, 1 };

void make_index()
{
    int y = n / 2;
    int x = n / 2;
    int num = 0;
    for (int ring = 1; ring <= n / 2; ring++)
    {
        x--;
        idx_map[y][x] = ++num;
        for (int i = 0; i < ring * 2 - 1; i++)
        {
            y++;
            idx_map[y][x] = ++num;
        }
        for (int i = 0; i < ring * 2; i++)
        {
            x++;
            idx_map[y][x] = ++num;
        }
        for (int i = 0; i < ring * 2; i++)
        {
            y--;
            idx_map[y][x] = ++num;
        }
        for (int i = 0; i < ring * 2; i++)
        {
            x--;
            idx_map[y][x] = ++num;
        }
    }
}

void init()
{
    cin >> n >> m;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            cin >> input_map[y][x];
    for (int i = 0; i < m; i++)
    {
        cin >> dir_list[i] >> dist_list[i];
        dir_list[i]--;
    }
    last_idx = n * n - 1;
    make_index();
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            marble[idx_map[y][x]] = input_map[y][x];
}

void destroy(int dir, int dist)
{
    for (int k = 1; k <= dist; k++)
    {
        int ny = n / 2 + dy[dir] * k;
        int nx = n / 2 + dx[dir] * k;
        marble[idx_map[ny][nx]] = 0;
    }
}

void shift_marble()
{
    int empty_cnt = 0;
    for (int i = 1; i <= last_idx; i++)
    {
        if (marble[i] == 0)
        {
            empty_cnt++;
            continue;
        }
        if (empty_cnt > 0)
        {
            marble[i - empty_cnt] = marble[i];
            marble[i] = 0;
        }
    }
}

bool burst()
{
    bool is_burst = false;
    int cnt = 1;
    for (int i = 1; i <= last_idx; i++)
    {
        if (marble[i] == 0)
            break;
        if (marble[i] == marble[i + 1])
        {
            cnt++;
        }
        else
        {
            if (cnt >= 4)
            {
                is_burst = true;
                score += marble[i] * cnt;
                for (int j = i; j > i - cnt; j--)
                    marble[j] = 0;
            }
            cnt = 1;
        }
    }
    return is_burst;
}

void make_group()
{
    for (int i = 0; i <= last_idx; i++)
        temp[i] = 0;
    int t_idx = 1;
    int cnt = 1;
    for (int i = 1; i <= last_idx; i++)
    {
        if (marble[i] == 0)
            break;
        if (marble[i] == marble[i + 1])
        {
            cnt++;
            continue;
        }
        temp[t_idx++] = cnt;
        temp[t_idx++] = marble[i];
        cnt = 1;
        if (t_idx > last_idx)
            break;
    }
    for (int i = 1; i <= last_idx; i++)
        marble[i] = temp[i];
}

int main()
{
    init();
    for (int t = 0; t < m; t++)
    {
        destroy(dir_list[t], dist_list[t]);
        shift_marble();
        while (true)
        {
            if (!burst())
                break;
            shift_marble();
        }
        make_group();
    }
    cout << score;
    return 0;
}
