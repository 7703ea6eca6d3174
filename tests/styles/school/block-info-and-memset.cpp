#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <vector>

#define MAX 25
using namespace std;

struct BLOCK_INFO
{
    int Size;
    int Rainbow;
    int x;
    int y;
    vector<pair<int, int>> Pos;
};

int N, M;
int Answer;
int MAP[MAX][MAX];
bool Visit[MAX][MAX];
bool R_Visit[MAX][MAX];

int dx[] = { 0, 0, 1, -1 };
int dy[] = { 1, -1, 0, 0 };

void Input()
{
    cin >> N >> M;
    for (int i = 0; i < N; i++)
    {
        for (int j = 0; j < N; j++)
        {
            cin >> MAP[i][j];
        }
    }
}

BLOCK_INFO BFS(int a, int b, int Color)
{
    memset(R_Visit, false, sizeof(R_Visit));
    BLOCK_INFO Block;
    Block.Rainbow = 0;
    Block.x = a;
    Block.y = b;
    queue<pair<int, int>> Q;
    Q.push(make_pair(a, b));
    Visit[a][b] = true;
    while (Q.empty() == false)
    {
        int x = Q.front().first;
        int y = Q.front().second;
        Q.pop();
        Block.Pos.push_back(make_pair(x, y));
        for (int i = 0; i < 4; i++)
        {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx >= 0 && ny >= 0 && nx < N && ny < N)
            {
                if (MAP[nx][ny] == 0 && R_Visit[nx][ny] == false)
                {
                    R_Visit[nx][ny] = true;
                    Block.Rainbow++;
                    Q.push(make_pair(nx, ny));
                }
                else if (MAP[nx][ny] == Color && Visit[nx][ny] == false)
                {
                    Visit[nx][ny] = true;
                    Q.push(make_pair(nx, ny));
                }
            }
        }
    }
    Block.Size = Block.Pos.size();
    return Block;
}

bool Is_Better(const BLOCK_INFO &A, const BLOCK_INFO &B)
{
    if (A.Size > B.Size) return true;
    if (A.Size == B.Size)
    {
        if (A.Rainbow > B.Rainbow) return true;
        if (A.Rainbow == B.Rainbow)
        {
            if (A.x > B.x) return true;
            if (A.x == B.x)
            {
                if (A.y > B.y) return true;
            }
        }
    }
    return false;
}

BLOCK_INFO Find_Biggest()
{
    memset(Visit, false, sizeof(Visit));
    BLOCK_INFO Best;
    Best.Size = -1;
    Best.Rainbow = -1;
    Best.x = -1;
    Best.y = -1;
    for (int i = 0; i < N; i++)
    {
        for (int j = 0; j < N; j++)
        {
            if (Visit[i][j] == true) continue;
            if (MAP[i][j] <= 0) continue;
            BLOCK_INFO Cur = BFS(i, j, MAP[i][j]);
            if (Is_Better(Cur, Best) == true)
            {
                Best = Cur;
            }
        }
    }
    return Best;
}

void Delete_Block(const BLOCK_INFO &Block)
{
    for (int i = 0; i < Block.Size; i++)
    {
        int x = Block.Pos[i].first;
        int y = Block.Pos[i].second;
        MAP[x][y] = -2;
    }
    Answer += Block.Size * Block.Size;
}

void Gravity()
{
    for (int j = 0; j < N; j++)
    {
        for (int i = N - 2; i >= 0; i--)
        {
            if (MAP[i][j] == -2 || MAP[i][j] == -1) continue;
            int Color = MAP[i][j];
            int nx = i + 1;
            while (1)
            {
                if (nx == N) break;
                if (MAP[nx][j] != -2) break;
                nx++;
            }
            nx--;
            MAP[i][j] = -2;
            MAP[nx][j] = Color;
        }
    }
}

void Rotate()
{
    int Temp[MAX][MAX];
    for (int i = 0; i < N; i++)
    {
        for (int j = 0; j < N; j++)
        {
            Temp[i][j] = MAP[j][N - 1 - i];
        }
    }
    for (int i = 0; i < N; i++)
    {
        for (int j = 0; j < N; j++)
        {
            MAP[i][j] = Temp[i][j];
        }
    }
}

void Solution()
{
    while (1)
    {
        BLOCK_INFO Result = Find_Biggest();
        if (Result.Size < 2) break;
        Delete_Block(Result);
        Gravity();
        Rotate();
        Gravity();
    }
    cout << Answer << endl;
}

int main(void)
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    Input();
    Solution();
    return 0;
}
