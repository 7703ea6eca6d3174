import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static class Block implements Comparable<Block> {
        int total, rainbow, x, y;

        Block(int total, int rainbow, int x, int y) {
            this.total = total;
            this.rainbow = rainbow;
            this.x = x;
            this.y = y;
        }

        @Override
        public int compareTo(Block o) {
            if (this.total == o.total) {
                if (this.rainbow == o.rainbow) {
                    if (this.x == o.x) {
                        return o.y - this.y;
                    }
                    return o.x - this.x;
                }
                return o.rainbow - this.rainbow;
            }
            return o.total - this.total;
        }
    }

    static int N, M;
    static int[][] map;
    static boolean[][] visited;
    static PriorityQueue<Block> pq;
    static int score = 0;
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};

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

        while (true) {
            findBlock();
            if (pq.isEmpty()) {
                break;
            }
            Block block = pq.poll();
            removeBlock(block);
            gravity();
            map = rotate();
            gravity();
        }
        System.out.println(score);
    }

    static void findBlock() {
        pq = new PriorityQueue<>();
        visited = new boolean[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (map[i][j] > 0 && !visited[i][j]) {
                    bfs(i, j);
                    resetRainbow();
                }
            }
        }
    }

    static void resetRainbow() {
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (map[i][j] == 0) {
                    visited[i][j] = false;
                }
            }
        }
    }

    static void bfs(int x, int y) {
        Queue<int[]> q = new LinkedList<>();
        q.offer(new int[] {x, y});
        visited[x][y] = true;
        int total = 1;
        int rainbow = 0;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int d = 0; d < 4; d++) {
                int nx = cur[0] + dx[d];
                int ny = cur[1] + dy[d];
                if (!isIn(nx, ny) || visited[nx][ny]) {
                    continue;
                }
                if (map[nx][ny] == map[x][y] || map[nx][ny] == 0) {
                    if (map[nx][ny] == 0) {
                        rainbow++;
                    }
                    total++;
                    visited[nx][ny] = true;
                    q.offer(new int[] {nx, ny});
                }
            }
        }
        if (total >= 2) {
            pq.offer(new Block(total, rainbow, x, y));
        }
    }

    static void removeBlock(Block block) {
        int color = map[block.x][block.y];
        Queue<int[]> q = new LinkedList<>();
        q.offer(new int[] {block.x, block.y});
        map[block.x][block.y] = -2;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int d = 0; d < 4; d++) {
                int nx = cur[0] + dx[d];
                int ny = cur[1] + dy[d];
                if (!isIn(nx, ny)) {
                    continue;
                }
                if (map[nx][ny] == color || map[nx][ny] == 0) {
                    map[nx][ny] = -2;
                    q.offer(new int[] {nx, ny});
                }
            }
        }
        score += (int) Math.pow(block.total, 2);
    }

    static void gravity() {
        for (int j = 0; j < N; j++) {
            for (int i = N - 1; i >= 0; i--) {
                if (map[i][j] < 0) {
                    continue;
                }
                int nx = i;
                while (nx + 1 < N && map[nx + 1][j] == -2) {
                    nx++;
                }
                if (nx != i) {
                    map[nx][j] = map[i][j];
                    map[i][j] = -2;
                }
            }
        }
    }

    static int[][] rotate() {
        int[][] tmp = new int[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                tmp[N - j - 1][i] = map[i][j];
            }
        }
        return tmp;
    }

    static boolean isIn(int x, int y) {
        return x >= 0 && y >= 0 && x < N && y < N;
    }
}
