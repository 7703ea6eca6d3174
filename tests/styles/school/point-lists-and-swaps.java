import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int BLACK = -1;
    static final int RAINBOW = 0;
    static final int NONE = -5;
    static int[][] deltas = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    static int n, m;
    static int[][] board;
    static List<Point> maxList;
    static int maxRainbow, maxRow, maxCol;

    static class Point {
        int r, c;

        Point(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        board = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                board[r][c] = sc.nextInt();
            }
        }
        sc.close();

        int result = 0;
        while (search()) {
            for (Point p : maxList) {
                board[p.r][p.c] = NONE;
            }
            result += maxList.size() * maxList.size();
            applyGravity();
            turnBoard();
            applyGravity();
        }
        System.out.println(result);
    }

    private static boolean search() {
        maxList = new ArrayList<>();
        maxRainbow = -1;
        maxRow = -1;
        maxCol = -1;
        boolean[][][] visit = new boolean[m + 1][n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int color = board[r][c];
                if (color == BLACK || color == RAINBOW || color == NONE) continue;
                if (visit[color][r][c]) continue;

                List<Point> list = new ArrayList<>();
                ArrayDeque<Point> queue = new ArrayDeque<>();
                int rainbowCnt = 0;
                queue.add(new Point(r, c));
                visit[color][r][c] = true;
                while (!queue.isEmpty()) {
                    Point now = queue.poll();
                    list.add(now);
                    if (board[now.r][now.c] == RAINBOW) rainbowCnt++;
                    for (int[] delta : deltas) {
                        int nr = now.r + delta[0];
                        int nc = now.c + delta[1];
                        if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
                        if (visit[color][nr][nc]) continue;
                        if (board[nr][nc] != color && board[nr][nc] != RAINBOW) continue;
                        visit[color][nr][nc] = true;
                        queue.add(new Point(nr, nc));
                    }
                }

                boolean change = false;
                if (list.size() > maxList.size()) {
                    change = true;
                } else if (list.size() == maxList.size()) {
                    if (rainbowCnt > maxRainbow) {
                        change = true;
                    } else if (rainbowCnt == maxRainbow) {
                        if (r > maxRow) {
                            change = true;
                        } else if (r == maxRow && c > maxCol) {
                            change = true;
                        }
                    }
                }
                if (change) {
                    maxList = list;
                    maxRainbow = rainbowCnt;
                    maxRow = r;
                    maxCol = c;
                }
            }
        }
        return maxList.size() >= 2;
    }

    private static void applyGravity() {
        for (int c = 0; c < n; c++) {
            boolean moved = true;
            while (moved) {
                moved = false;
                for (int r = n - 1; r > 0; r--) {
                    if (board[r][c] != NONE) continue;
                    if (board[r - 1][c] == NONE || board[r - 1][c] == BLACK) continue;
                    int temp = board[r][c];
                    board[r][c] = board[r - 1][c];
                    board[r - 1][c] = temp;
                    moved = true;
                }
            }
        }
    }

    private static void turnBoard() {
        int[][] copy = new int[n][n];
        for (int r = 0; r < n; r++) {
            copy[r] = board[r].clone();
        }
        int row = 0;
        for (int c = n - 1; c >= 0; c--) {
            for (int r = 0; r < n; r++) {
                board[row][r] = copy[r][c];
            }
            row++;
        }
    }
}
