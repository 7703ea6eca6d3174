import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static class Point {
        int r;
        int c;

        Point(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static int n, m;
    static int answer;
    static int[][] board;
    static List<Point> maxList;
    static int maxRainbow;
    static int[][] deltas = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        board = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                board[r][c] = sc.nextInt();
                // 0은 빈칸으로 쓰려고 무지개를 6으로 바꿈
                if (board[r][c] == 0) {
                    board[r][c] = 6;
                }
            }
        }
        sc.close();

        while (search()) {
            for (Point p : maxList) {
                board[p.r][p.c] = 0;
            }
            answer += maxList.size() * maxList.size();
            down();
            spin();
            down();
        }
        System.out.println(answer);
    }

    private static boolean search() {
        maxList = new ArrayList<>();
        maxRainbow = 0;
        boolean[][][] v = new boolean[m + 1][n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int color = board[r][c];
                if (color >= 1 && color <= m && !v[color][r][c]) {
                    bfs(r, c, color, v[color]);
                }
            }
        }
        return maxList.size() > 1;
    }

    private static void bfs(int r, int c, int color, boolean[][] v) {
        List<Point> list = new ArrayList<>();
        Queue<Point> queue = new ArrayDeque<>();
        queue.offer(new Point(r, c));
        v[r][c] = true;
        int rainbow = 0;
        while (!queue.isEmpty()) {
            Point now = queue.poll();
            list.add(now);
            if (board[now.r][now.c] == 6) {
                rainbow++;
            }
            for (int[] d : deltas) {
                int nr = now.r + d[0];
                int nc = now.c + d[1];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || v[nr][nc]) {
                    continue;
                }
                if (board[nr][nc] == color || board[nr][nc] == 6) {
                    v[nr][nc] = true;
                    queue.offer(new Point(nr, nc));
                }
            }
        }
        if (list.size() > maxList.size()) {
            maxList = list;
            maxRainbow = rainbow;
        } else if (list.size() == maxList.size()) {
            if (rainbow >= maxRainbow) {
                maxList = list;
                maxRainbow = rainbow;
            }
        }
    }

    private static void down() {
        for (int c = 0; c < n; c++) {
            for (int r = n - 1; r > 0; r--) {
                if (board[r][c] != 0) {
                    continue;
                }
                for (int k = r - 1; k >= 0; k--) {
                    if (board[k][c] == -1) {
                        break;
                    }
                    if (board[k][c] > 0) {
                        board[r][c] = board[k][c];
                        board[k][c] = 0;
                        break;
                    }
                }
            }
        }
    }

    private static void spin() {
        int[][] copy = new int[n][];
        for (int r = 0; r < n; r++) {
            copy[r] = board[r].clone();
        }
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                board[r][c] = copy[c][n - 1 - r];
            }
        }
    }
}
