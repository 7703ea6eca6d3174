import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int EMPTY = -2, BLACK = -1, RAINBOW = 0;
    static final int[][] DELTAS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static int N;
    static int[][] map;
    static boolean[][] visited;

    static class Group implements Comparable<Group> {
        List<int[]> blocks = new ArrayList<>();
        int rainbow, row, col;

        @Override
        public int compareTo(Group o) {
            if (blocks.size() != o.blocks.size()) return o.blocks.size() - blocks.size();
            if (rainbow != o.rainbow) return o.rainbow - rainbow;
            if (row != o.row) return o.row - row;
            return o.col - col;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(new StringTokenizer(br.readLine()).nextToken());
        map = new int[N][N];
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }

        int score = 0;
        while (true) {
            List<Group> groups = new ArrayList<>();
            visited = new boolean[N][N];
            for (int i = 0; i < N; i++) {
                for (int j = 0; j < N; j++) {
                    if (map[i][j] <= RAINBOW || visited[i][j]) continue;
                    Group group = bfs(i, j);
                    if (group.blocks.size() >= 2) groups.add(group);
                }
            }
            if (groups.isEmpty()) break;
            Collections.sort(groups);
            List<int[]> blocks = groups.get(0).blocks;
            for (int[] b : blocks) map[b[0]][b[1]] = EMPTY;
            score += blocks.size() * blocks.size();
            gravity();
            map = rotate();
            gravity();
        }
        System.out.print(score);
    }

    static Group bfs(int row, int col) {
        Group group = new Group();
        group.row = row;
        group.col = col;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.offer(new int[] {row, col});
        visited[row][col] = true;
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            group.blocks.add(now);
            for (int[] d : DELTAS) {
                int r = now[0] + d[0], c = now[1] + d[1];
                if (r < 0 || r >= N || c < 0 || c >= N || visited[r][c]) continue;
                if (map[r][c] == RAINBOW) group.rainbow++;
                else if (map[r][c] != map[row][col]) continue;
                visited[r][c] = true;
                queue.offer(new int[] {r, c});
            }
        }
        // 무지개 블록 방문 해제
        for (int[] b : group.blocks) {
            if (map[b[0]][b[1]] == RAINBOW) visited[b[0]][b[1]] = false;
        }
        return group;
    }

    static void gravity() {
        for (int c = 0; c < N; c++) {
            int gap = 0;
            for (int r = N - 1; r >= 0; r--) {
                if (map[r][c] == EMPTY) {
                    gap++;
                } else if (map[r][c] == BLACK) {
                    gap = 0;
                } else if (gap > 0) {
                    map[r + gap][c] = map[r][c];
                    map[r][c] = EMPTY;
                }
            }
        }
    }

    static int[][] rotate() {
        int[][] turned = new int[N][N];
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) turned[N - 1 - c][r] = map[r][c];
        }
        return turned;
    }
}
