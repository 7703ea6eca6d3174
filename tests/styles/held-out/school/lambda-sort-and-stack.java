import java.io.*;
import java.util.*;

class Group {
    int row, col;
    int rainbowCnt;
    ArrayList<int[]> blocks = new ArrayList<>();

    Group(int row, int col) {
        this.row = row;
        this.col = col;
    }
}

public class Main {
    static final int BLACK = -1;
    static final int RAINBOW = 0;
    static final int NONE = 100;
    static final int[] DR = {1, 0, -1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int N;

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] line = br.readLine().trim().split(" ");
        N = Integer.parseInt(line[0]);
        int[][] grid = new int[N + 1][N + 1];
        for (int i = 1; i <= N; i++) {
            line = br.readLine().trim().split(" ");
            for (int j = 1; j <= N; j++) {
                grid[i][j] = Integer.parseInt(line[j - 1]);
            }
        }
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        bw.write(autoPlay(grid) + "\n");
        bw.flush();
    }

    static int autoPlay(int[][] grid) {
        int sum = 0;
        while (true) {
            ArrayList<Group> groups = makeGroups(grid);
            if (groups.isEmpty()) break;
            Collections.sort(groups, (a, b) -> {
                if (a.blocks.size() != b.blocks.size()) return b.blocks.size() - a.blocks.size();
                if (a.rainbowCnt != b.rainbowCnt) return b.rainbowCnt - a.rainbowCnt;
                if (a.row != b.row) return b.row - a.row;
                return b.col - a.col;
            });
            sum += getPoint(grid, groups.get(0));
            applyGravity(grid);
            grid = rotateCCW(grid);
            applyGravity(grid);
        }
        return sum;
    }

    static ArrayList<Group> makeGroups(int[][] grid) {
        ArrayList<Group> groups = new ArrayList<>();
        boolean[][] used = new boolean[N + 1][N + 1];
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                if (used[i][j] || grid[i][j] <= RAINBOW || grid[i][j] == NONE) continue;
                Group g = new Group(i, j);
                dfs(grid, used, i, j, grid[i][j], g);
                for (int[] b : g.blocks) {
                    if (grid[b[0]][b[1]] == RAINBOW) {
                        used[b[0]][b[1]] = false;
                        g.rainbowCnt++;
                    }
                }
                if (g.blocks.size() >= 2) groups.add(g);
            }
        }
        return groups;
    }

    static void dfs(int[][] grid, boolean[][] used, int r, int c, int color, Group g) {
        used[r][c] = true;
        g.blocks.add(new int[] {r, c});
        for (int i = 0; i < 4; i++) {
            int nr = r + DR[i];
            int nc = c + DC[i];
            if (nr < 1 || nc < 1 || nr > N || nc > N) continue;
            if (used[nr][nc]) continue;
            if (grid[nr][nc] != color && grid[nr][nc] != RAINBOW) continue;
            dfs(grid, used, nr, nc, color, g);
        }
    }

    static int getPoint(int[][] grid, Group g) {
        int count = 0;
        for (int[] b : g.blocks) {
            grid[b[0]][b[1]] = NONE;
            count++;
        }
        return count * count;
    }

    static void applyGravity(int[][] grid) {
        for (int j = 1; j <= N; j++) {
            Stack<Integer> stack = new Stack<>();
            for (int i = 1; i <= N + 1; i++) {
                if (i == N + 1 || grid[i][j] == BLACK) {
                    int idx = i - 1;
                    while (!stack.isEmpty()) {
                        grid[idx--][j] = stack.pop();
                    }
                } else if (grid[i][j] != NONE) {
                    stack.push(grid[i][j]);
                    grid[i][j] = NONE;
                }
            }
        }
    }

    static int[][] rotateCCW(int[][] grid) {
        int[][] result = new int[N + 1][N + 1];
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                result[i][j] = grid[j][N - i + 1];
            }
        }
        return result;
    }
}
