import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static int N, M, answer;
    static int[][] map;
    static int[] dr = {0, 1, 0, -1}, dc = {-1, 0, 1, 0}; // 좌 하 우 상

    // 상어에서 출발해 한 칸씩 달팽이 모양으로 걷는다.
    static class Walker {
        int r = N / 2, c = N / 2, turns, steps;

        boolean next() {
            if (r == 0 && c == 0) return false;
            r += dr[turns % 4];
            c += dc[turns % 4];
            if (++steps > turns / 2) {
                turns++;
                steps = 0;
            }
            return true;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        map = new int[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) map[i][j] = sc.nextInt();
        }
        int[] toDir = {0, 3, 1, 0, 2};
        for (int i = 0; i < M; i++) {
            int d = toDir[sc.nextInt()], s = sc.nextInt();
            for (int k = 1; k <= s; k++) map[N / 2 + dr[d] * k][N / 2 + dc[d] * k] = 0;

            List<Integer> balls = collect();
            int size;
            do {
                size = balls.size();
                balls = explode(balls);
            } while (balls.size() < size);
            place(change(balls));
        }
        System.out.println(answer);
    }

    static List<Integer> collect() {
        List<Integer> balls = new ArrayList<>();
        for (Walker w = new Walker(); w.next(); ) {
            if (map[w.r][w.c] > 0) balls.add(map[w.r][w.c]);
        }
        return balls;
    }

    static List<Integer> explode(List<Integer> balls) {
        List<Integer> left = new ArrayList<>();
        int color = 0, cnt = 0;
        for (int ball : balls) {
            if (ball != color) {
                flush(left, color, cnt);
                color = ball;
                cnt = 0;
            }
            cnt++;
        }
        flush(left, color, cnt); // 마지막 그룹
        return left;
    }

    static void flush(List<Integer> left, int color, int cnt) {
        if (cnt >= 4) answer += color * cnt;
        else while (cnt-- > 0) left.add(color);
    }

    static List<Integer> change(List<Integer> balls) {
        List<Integer> changed = new ArrayList<>();
        if (balls.isEmpty()) return changed;
        int color = balls.get(0), cnt = 0;
        for (int ball : balls) {
            if (ball != color) {
                changed.add(cnt);
                changed.add(color);
                color = ball;
                cnt = 0;
            }
            cnt++;
        }
        changed.addAll(List.of(cnt, color));
        return changed;
    }

    static void place(List<Integer> balls) {
        map = new int[N][N];
        Walker w = new Walker();
        for (int i = 0; i < balls.size() && w.next(); i++) map[w.r][w.c] = balls.get(i);
    }
}
