import java.io.*;
import java.util.*;

public class Main {
    static final int BLANK = Integer.MIN_VALUE;
    int n;
    int[][] blocks;
    int point = 0;

    public static void main(String[] args) throws IOException {
        new Main().run();
    }

    void run() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(new StringTokenizer(br.readLine()).nextToken());
        blocks = new int[n][n];
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < n; j++) {
                blocks[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        while (findAndRemove()) {
            applyGravity();
            blocks = turnLeft(blocks);
            applyGravity();
        }
        System.out.println(point);
    }

    boolean findAndRemove() {
        List<int[]> best = new ArrayList<>();
        int bestRainbow = -1;
        boolean[][] checked = new boolean[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (blocks[i][j] <= 0 || checked[i][j]) continue;
                List<int[]> group = spread(i, j);
                int rainbow = 0;
                for (int[] p : group) {
                    if (blocks[p[0]][p[1]] == 0) rainbow++;
                    else checked[p[0]][p[1]] = true;
                }
                if (group.size() < best.size()) continue;
                if (group.size() == best.size() && rainbow < bestRainbow) continue;
                best = group;
                bestRainbow = rainbow;
            }
        }
        if (best.size() < 2) return false;
        for (int[] p : best) {
            blocks[p[0]][p[1]] = BLANK;
        }
        point += best.size() * best.size();
        return true;
    }

    List<int[]> spread(int r, int c) {
        int[][] deltas = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        boolean[][] seen = new boolean[n][n];
        List<int[]> found = new ArrayList<>();
        Queue<int[]> queue = new ArrayDeque<>();
        queue.offer(new int[] {r, c});
        seen[r][c] = true;
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            found.add(now);
            for (int[] d : deltas) {
                int nr = now[0] + d[0];
                int nc = now[1] + d[1];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || seen[nr][nc]) continue;
                if (blocks[nr][nc] == 0 || blocks[nr][nc] == blocks[r][c]) {
                    seen[nr][nc] = true;
                    queue.offer(new int[] {nr, nc});
                }
            }
        }
        return found;
    }

    void applyGravity() {
        for (int c = 0; c < n; c++) {
            for (int r = n - 1; r > 0; r--) {
                if (blocks[r][c] != BLANK) continue;
                int up = r - 1;
                while (up > 0 && blocks[up][c] == BLANK) up--;
                if (blocks[up][c] < 0) continue;
                blocks[r][c] = blocks[up][c];
                blocks[up][c] = BLANK;
            }
        }
    }

    int[][] turnLeft(int[][] origin) {
        int[][] result = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                result[r][c] = origin[c][n - r - 1];
            }
        }
        return result;
    }
}
