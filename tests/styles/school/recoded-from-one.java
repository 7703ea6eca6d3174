import java.util.Scanner;

public class Main {
    // 0 is empty, 1..5 are colours
    private static final int JOKER = 6;
    private static final int WALL = 7;

    private final int n;
    private final int[][] cell;
    private int[][] label;
    private int count;
    private int jokers;

    Main(Scanner sc) {
        n = sc.nextInt();
        sc.nextInt();
        cell = new int[n + 2][n + 2];
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= n; x++) {
                int v = sc.nextInt();
                if (v == 0) {
                    v = JOKER;
                } else if (v == -1) {
                    v = WALL;
                }
                cell[y][x] = v;
            }
        }
    }

    private void dfs(int y, int x, int color, int id) {
        if (label[y][x] == id || (cell[y][x] != color && cell[y][x] != JOKER)) {
            return;
        }
        label[y][x] = id;
        count++;
        if (cell[y][x] == JOKER) {
            jokers++;
        }
        dfs(y - 1, x, color, id);
        dfs(y, x - 1, color, id);
        dfs(y + 1, x, color, id);
        dfs(y, x + 1, color, id);
    }

    private int removeBest() {
        label = new int[n + 2][n + 2];
        int id = 0;
        int bestCount = 0;
        int bestJokers = 0;
        int bestY = 0;
        int bestX = 0;
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= n; x++) {
                if (cell[y][x] == 0 || cell[y][x] >= JOKER || label[y][x] != 0) {
                    continue;
                }
                count = 0;
                jokers = 0;
                dfs(y, x, cell[y][x], ++id);
                if (count > bestCount || (count == bestCount && jokers >= bestJokers)) {
                    bestCount = count;
                    bestJokers = jokers;
                    bestY = y;
                    bestX = x;
                }
            }
        }
        if (bestCount < 2) {
            return 0;
        }
        dfs(bestY, bestX, cell[bestY][bestX], -1);
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= n; x++) {
                if (label[y][x] == -1) {
                    cell[y][x] = 0;
                }
            }
        }
        return bestCount;
    }

    private void down() {
        for (int x = 1; x <= n; x++) {
            int gap = 0;
            for (int y = n; y >= 1; y--) {
                if (cell[y][x] == 0) {
                    gap++;
                } else if (cell[y][x] == WALL) {
                    gap = 0;
                } else if (gap > 0) {
                    cell[y + gap][x] = cell[y][x];
                    cell[y][x] = 0;
                }
            }
        }
    }

    private void turnLeft() {
        for (int y = 1; y <= n / 2; y++) {
            for (int x = y; x <= n - y; x++) {
                int keep = cell[y][x];
                cell[y][x] = cell[x][n + 1 - y];
                cell[x][n + 1 - y] = cell[n + 1 - y][n + 1 - x];
                cell[n + 1 - y][n + 1 - x] = cell[n + 1 - x][y];
                cell[n + 1 - x][y] = keep;
            }
        }
    }

    public static void main(String[] args) {
        Main game = new Main(new Scanner(System.in));
        int result = 0;
        int b = game.removeBest();
        while (b > 0) {
            result += b * b;
            game.down();
            game.turnLeft();
            game.down();
            b = game.removeBest();
        }
        System.out.println(result);
    }
}
