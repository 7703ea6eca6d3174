import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int BLACK = -1, RAINBOW = 0, EMPTY = -2;
    static int N, M;
    static int[][] map;
    static boolean[][] visited;
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    static class Point {
        int r, c;

        Point(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static class Group implements Comparable<Group> {
        Point base;
        int rainbow;
        List<Point> blocks = new ArrayList<>();

        @Override
        public int compareTo(Group o) {
            if (blocks.size() != o.blocks.size()) return o.blocks.size() - blocks.size();
            if (rainbow != o.rainbow) return o.rainbow - rainbow;
            if (base.r != o.base.r) return o.base.r - base.r;
            return o.base.c - base.c;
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
            // 1. 크기가 가장 큰 블록 그룹 찾기
            Group group = findGroup();
            if (group == null) break;
            // 2. 블록 제거
            for (Point p : group.blocks) {
                map[p.r][p.c] = EMPTY;
            }
            score += (int) Math.pow(group.blocks.size(), 2);
            // 3~5. 중력, 반시계 회전, 중력
            gravity();
            rotate();
            gravity();
        }
        System.out.println(score);
    }

    static Group findGroup() {
        PriorityQueue<Group> pq = new PriorityQueue<>();
        visited = new boolean[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (map[i][j] > 0 && !visited[i][j]) {
                    Group g = bfs(i, j);
                    if (g.blocks.size() >= 2) pq.offer(g);
                }
            }
        }
        return pq.poll();
    }

    static Group bfs(int r, int c) {
        Group g = new Group();
        g.base = new Point(r, c);
        Queue<Point> queue = new LinkedList<>();
        queue.offer(g.base);
        visited[r][c] = true;
        while (!queue.isEmpty()) {
            Point now = queue.poll();
            g.blocks.add(now);
            for (int d = 0; d < 4; d++) {
                int nr = now.r + dr[d];
                int nc = now.c + dc[d];
                if (nr < 0 || nr >= N || nc < 0 || nc >= N || visited[nr][nc]) continue;
                if (map[nr][nc] == RAINBOW || map[nr][nc] == map[r][c]) {
                    visited[nr][nc] = true;
                    queue.offer(new Point(nr, nc));
                }
            }
        }
        for (Point p : g.blocks) {
            if (map[p.r][p.c] == RAINBOW) {
                g.rainbow++;
                visited[p.r][p.c] = false;
            }
        }
        return g;
    }

    static void gravity() {
        for (int c = 0; c < N; c++) {
            for (int r = N - 1; r > 0; r--) {
                if (map[r][c] != EMPTY) continue;
                int up = r - 1;
                while (up > 0 && map[up][c] == EMPTY) up--;
                if (map[up][c] == BLACK) continue;
                map[r][c] = map[up][c];
                map[up][c] = EMPTY;
            }
        }
    }

    static void rotate() {
        int[][] copy = new int[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                copy[i][j] = map[j][N - 1 - i];
            }
        }
        map = copy;
    }
}
