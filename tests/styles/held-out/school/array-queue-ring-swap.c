#include <stdio.h>

#define MAX (20 + 5)
#define BLACK (-1)
#define EMPTY (-10)

typedef struct {
    int r;
    int c;
} RC;

int N, M;
int MAP[MAX][MAX];
int visit[MAX][MAX];
RC queue[MAX * MAX];
RC best[MAX * MAX];
int rp, wp;
int bestCount, bestRainbow;

int dr[] = {0, -1, 0, 1};
int dc[] = {-1, 0, 1, 0};

void input(void)
{
    scanf("%d %d", &N, &M);
    for (int r = 0; r <= N + 1; r++)
        for (int c = 0; c <= N + 1; c++)
            MAP[r][c] = BLACK;
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++)
            scanf("%d", &MAP[r][c]);
}

void BFS(int sr, int sc)
{
    int rainbow = 0;

    rp = wp = 0;
    queue[wp].r = sr;
    queue[wp++].c = sc;
    visit[sr][sc] = 1;
    while (rp < wp)
    {
        RC out = queue[rp++];
        for (int i = 0; i < 4; i++)
        {
            int nr = out.r + dr[i];
            int nc = out.c + dc[i];
            if (visit[nr][nc]) continue;
            if (MAP[nr][nc] != 0 && MAP[nr][nc] != MAP[sr][sc]) continue;
            queue[wp].r = nr;
            queue[wp++].c = nc;
            visit[nr][nc] = 1;
        }
    }
    for (int i = 0; i < wp; i++)
    {
        if (MAP[queue[i].r][queue[i].c] == 0)
        {
            visit[queue[i].r][queue[i].c] = 0;
            rainbow++;
        }
    }
    if (wp > bestCount || (wp == bestCount && rainbow >= bestRainbow))
    {
        bestCount = wp;
        bestRainbow = rainbow;
        for (int i = 0; i < wp; i++)
            best[i] = queue[i];
    }
}

int findBlock(void)
{
    bestCount = bestRainbow = 0;
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++)
            visit[r][c] = 0;
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++)
            if (MAP[r][c] > 0 && visit[r][c] == 0)
                BFS(r, c);
    return bestCount >= 2;
}

int deleteBlock(void)
{
    for (int i = 0; i < bestCount; i++)
        MAP[best[i].r][best[i].c] = EMPTY;
    return bestCount * bestCount;
}

void moveDown(void)
{
    int moved = 1;
    while (moved)
    {
        moved = 0;
        for (int r = N - 1; r >= 1; r--)
        {
            for (int c = 1; c <= N; c++)
            {
                if (MAP[r][c] > BLACK && MAP[r + 1][c] == EMPTY)
                {
                    MAP[r + 1][c] = MAP[r][c];
                    MAP[r][c] = EMPTY;
                    moved = 1;
                }
            }
        }
    }
}

void rotate(void)
{
    for (int r = 1; r <= N / 2; r++)
    {
        for (int c = r; c <= N - r; c++)
        {
            int tmp = MAP[r][c];
            MAP[r][c] = MAP[c][N + 1 - r];
            MAP[c][N + 1 - r] = MAP[N + 1 - r][N + 1 - c];
            MAP[N + 1 - r][N + 1 - c] = MAP[N + 1 - c][r];
            MAP[N + 1 - c][r] = tmp;
        }
    }
}

int main(void)
{
    int score = 0;

    input();
    while (findBlock())
    {
        score += deleteBlock();
        moveDown();
        rotate();
        moveDown();
    }
    printf("%d\n", score);
    return 0;
}
