import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static int N, M;
    static int[][] map;
    static boolean[][] visited;
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};
    static final int EMPTY = -2;

    static class Block implements Comparable<Block> {
        int x, y, cnt, rainbow;

        Block(int x, int y, int cnt, int rainbow) {
            this.x = x;
            this.y = y;
            this.cnt = cnt;
            this.rainbow = rainbow;
        }

        @Override
        public int compareTo(Block o) {
            if (this.cnt == o.cnt) {
                if (this.rainbow == o.rainbow) {
                    if (this.x == o.x) {
                        return o.y - this.y;
                    }
                    return o.x - this.x;
                }
                return o.rainbow - this.rainbow;
            }
            return o.cnt - this.cnt;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        map = new int[N][N];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        int score = 0;
        while (true) {
            Block block = findBlock();
            if (block == null) break;
            removeBlock(block);
            score += (int) Math.pow(block.cnt, 2);
            gravity();
            map = rotate();
            gravity();
        }
        System.out.println(score);
    }

    static Block findBlock() {
        PriorityQueue<Block> pq = new PriorityQueue<>();
        visited = new boolean[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (map[i][j] > 0 && !visited[i][j]) {
                    resetRainbow();
                    Block b = bfs(i, j);
                    if (b.cnt >= 2) pq.add(b);
                }
            }
        }
        return pq.poll();
    }

    static void resetRainbow() {
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (map[i][j] == 0) visited[i][j] = false;
            }
        }
    }

    static Block bfs(int x, int y) {
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {x, y});
        visited[x][y] = true;
        int cnt = 1;
        int rainbow = 0;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int d = 0; d < 4; d++) {
                int nx = cur[0] + dx[d];
                int ny = cur[1] + dy[d];
                if (!inRange(nx, ny) || visited[nx][ny]) continue;
                if (map[nx][ny] == map[x][y] || map[nx][ny] == 0) {
                    if (map[nx][ny] == 0) rainbow++;
                    cnt++;
                    visited[nx][ny] = true;
                    q.add(new int[] {nx, ny});
                }
            }
        }
        return new Block(x, y, cnt, rainbow);
    }

    static void removeBlock(Block b) {
        int color = map[b.x][b.y];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {b.x, b.y});
        map[b.x][b.y] = EMPTY;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int d = 0; d < 4; d++) {
                int nx = cur[0] + dx[d];
                int ny = cur[1] + dy[d];
                if (inRange(nx, ny) && (map[nx][ny] == color || map[nx][ny] == 0)) {
                    map[nx][ny] = EMPTY;
                    q.add(new int[] {nx, ny});
                }
            }
        }
    }

    static void gravity() {
        for (int j = 0; j < N; j++) {
            for (int i = N - 1; i >= 0; i--) {
                if (map[i][j] < 0) continue;
                int nx = i;
                while (nx + 1 < N && map[nx + 1][j] == EMPTY) {
                    nx++;
                }
                if (nx != i) {
                    map[nx][j] = map[i][j];
                    map[i][j] = EMPTY;
                }
            }
        }
    }

    static int[][] rotate() {
        int[][] temp = new int[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                temp[N - 1 - j][i] = map[i][j];
            }
        }
        return temp;
    }

    static boolean inRange(int x, int y) {
        return x >= 0 && y >= 0 && x < N && y < N;
    }
}
