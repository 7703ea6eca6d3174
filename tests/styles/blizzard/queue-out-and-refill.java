import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static int n, m;
    static int[][] arr;
    static int[][] order;
    static int one, two, three;
    static Queue<Integer> beads = new ArrayDeque<>();
    static int[] dy = {0, 1, 0, -1};
    static int[] dx = {-1, 0, 1, 0};

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine(), " ");
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        arr = new int[n][n];
        order = new int[m][2];
        for (int y = 0; y < n; y++) {
            st = new StringTokenizer(in.readLine(), " ");
            for (int x = 0; x < n; x++) {
                arr[y][x] = Integer.parseInt(st.nextToken());
            }
        }
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(in.readLine(), " ");
            order[i][0] = Integer.parseInt(st.nextToken());
            order[i][1] = Integer.parseInt(st.nextToken());
        }

        for (int t = 0; t < m; t++) {
            throwIce(order[t][0], order[t][1]);
            collect();
            boolean isBomb = true;
            while (isBomb) {
                isBomb = bomb();
            }
            transform();
            refill();
        }
        System.out.println(one + 2 * two + 3 * three);
    }

    private static void throwIce(int d, int s) {
        int mid = n / 2;
        for (int k = 1; k <= s; k++) {
            switch (d) {
            case 1:
                arr[mid - k][mid] = 0;
                break;
            case 2:
                arr[mid + k][mid] = 0;
                break;
            case 3:
                arr[mid][mid - k] = 0;
                break;
            case 4:
                arr[mid][mid + k] = 0;
                break;
            }
        }
    }

    private static void collect() {
        beads.clear();
        boolean[][] visited = new boolean[n][n];
        int y = n / 2;
        int x = n / 2;
        int dir = 3;
        visited[y][x] = true;
        while (y != 0 || x != 0) {
            int nd = (dir + 1) % 4;
            if (!visited[y + dy[nd]][x + dx[nd]]) {
                dir = nd;
            }
            y += dy[dir];
            x += dx[dir];
            visited[y][x] = true;
            if (arr[y][x] > 0) {
                beads.offer(arr[y][x]);
            }
        }
    }

    private static boolean bomb() {
        boolean result = false;
        Queue<Integer> next = new ArrayDeque<>();
        while (!beads.isEmpty()) {
            int num = beads.poll();
            int cnt = 1;
            while (!beads.isEmpty() && beads.peek() == num) {
                beads.poll();
                cnt++;
            }
            if (cnt < 4) {
                for (int i = 0; i < cnt; i++) {
                    next.offer(num);
                }
                continue;
            }
            result = true;
            if (num == 1) {
                one += cnt;
            } else if (num == 2) {
                two += cnt;
            } else {
                three += cnt;
            }
        }
        beads = next;
        return result;
    }

    private static void transform() {
        Queue<Integer> next = new ArrayDeque<>();
        while (!beads.isEmpty()) {
            int num = beads.poll();
            int cnt = 1;
            while (!beads.isEmpty() && beads.peek() == num) {
                beads.poll();
                cnt++;
            }
            next.offer(cnt);
            next.offer(num);
        }
        beads = next;
    }

    private static void refill() {
        arr = new int[n][n];
        int y = n / 2;
        int x = n / 2;
        int dir = 0;
        int len = 1;
        int turn = 0;
        while (true) {
            for (int i = 0; i < len; i++) {
                y += dy[dir];
                x += dx[dir];
                if (x < 0 || beads.isEmpty()) {
                    return;
                }
                arr[y][x] = beads.poll();
            }
            dir = (dir + 1) % 4;
            turn++;
            if (turn == 2) {
                turn = 0;
                len++;
            }
        }
    }
}
