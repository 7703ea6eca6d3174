#include <stdio.h>
#include <stdlib.h>

#define BLANK 100

typedef struct {
    int cnt;
    int zero;
    int y;
    int x;
} Info;

int N, M;
int board[22][22];
int chk[6][22][22]; /* 색깔별 방문 배열 */
Info list[500];
int list_len;
const int dy[4] = {1, -1, 0, 0};
const int dx[4] = {0, 0, 1, -1};

int in_range(int y, int x)
{
    return y >= 1 && y <= N && x >= 1 && x <= N;
}

void dfs(int y, int x, int color, Info *info)
{
    int k;
    chk[color][y][x] = 1;
    info->cnt++;
    if (board[y][x] == 0)
        info->zero++;
    for (k = 0; k < 4; k++) {
        int ny = y + dy[k];
        int nx = x + dx[k];
        if (!in_range(ny, nx) || chk[color][ny][nx])
            continue;
        if (board[ny][nx] == color || board[ny][nx] == 0)
            dfs(ny, nx, color, info);
    }
}

void erase(int y, int x, int color)
{
    int k;
    board[y][x] = BLANK;
    for (k = 0; k < 4; k++) {
        int ny = y + dy[k];
        int nx = x + dx[k];
        if (in_range(ny, nx) && (board[ny][nx] == color || board[ny][nx] == 0))
            erase(ny, nx, color);
    }
}

int cmp(const void *pa, const void *pb)
{
    const Info *a = pa;
    const Info *b = pb;
    if (a->cnt != b->cnt)
        return b->cnt - a->cnt;
    if (a->zero != b->zero)
        return b->zero - a->zero;
    if (a->y != b->y)
        return b->y - a->y;
    return b->x - a->x;
}

void collect(void)
{
    int i, j, c;
    list_len = 0;
    for (c = 1; c <= M; c++)
        for (i = 1; i <= N; i++)
            for (j = 1; j <= N; j++)
                chk[c][i][j] = 0;
    for (i = 1; i <= N; i++) {
        for (j = 1; j <= N; j++) {
            Info info = {0, 0, i, j};
            c = board[i][j];
            if (c < 1 || c == BLANK || chk[c][i][j])
                continue;
            dfs(i, j, c, &info);
            if (info.cnt > 1)
                list[list_len++] = info;
        }
    }
}

/* 더 움직이지 않을 때까지 한 칸씩 내린다 */
void fall(void)
{
    int i, j, moved;
    do {
        moved = 0;
        for (i = N; i > 1; i--) {
            for (j = 1; j <= N; j++) {
                if (board[i][j] == BLANK && board[i - 1][j] != BLANK && board[i - 1][j] != -1) {
                    board[i][j] = board[i - 1][j];
                    board[i - 1][j] = BLANK;
                    moved = 1;
                }
            }
        }
    } while (moved);
}

void spin(void)
{
    static int old[22][22];
    int i, j;
    for (i = 1; i <= N; i++)
        for (j = 1; j <= N; j++)
            old[i][j] = board[i][j];
    for (i = 1; i <= N; i++)
        for (j = 1; j <= N; j++)
            board[N + 1 - j][i] = old[i][j];
}

int main(void)
{
    int i, j, point = 0;
    scanf("%d %d", &N, &M);
    for (i = 1; i <= N; i++)
        for (j = 1; j <= N; j++)
            scanf("%d", &board[i][j]);
    while (1) {
        collect();
        if (list_len == 0)
            break;
        qsort(list, list_len, sizeof(Info), cmp);
        erase(list[0].y, list[0].x, board[list[0].y][list[0].x]);
        point += list[0].cnt * list[0].cnt;
        fall();
        spin();
        fall();
    }
    printf("%d\n", point);
    return 0;
}
