import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static int N, M;
    static int[][] map;
    static int[] count = new int[4];
    static int[] dr = {0, -1, 1, 0, 0};
    static int[] dc = {0, 0, 0, -1, 1};
    static int[] mr = {0, 1, 0, -1}; // 좌 하 우 상
    static int[] mc = {-1, 0, 1, 0};
    static List<Integer> list;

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

        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int d = Integer.parseInt(st.nextToken());
            int s = Integer.parseInt(st.nextToken());
            blizzard(d, s);
            toList();
            boolean go = true;
            while (go) {
                go = explode();
            }
            change();
            toMap();
        }
        System.out.println(count[1] + 2 * count[2] + 3 * count[3]);
    }

    static void blizzard(int d, int s) {
        for (int i = 1; i <= s; i++) {
            int nr = N / 2 + dr[d] * i;
            int nc = N / 2 + dc[d] * i;
            map[nr][nc] = 0;
        }
    }

    static void toList() {
        list = new ArrayList<>();
        int r = N / 2;
        int c = N / 2;
        int d = 0;
        int dist = 1;
        while (true) {
            for (int i = 0; i < dist; i++) {
                r += mr[d];
                c += mc[d];
                if (c < 0) return;
                if (map[r][c] != 0) list.add(map[r][c]);
            }
            if (d == 1 || d == 3) dist++;
            d = (d + 1) % 4;
        }
    }

    static boolean explode() {
        if (list.isEmpty()) return false;
        List<Integer> next = new ArrayList<>();
        boolean exploded = false;
        int prev = list.get(0);
        int cnt = 1;
        for (int i = 1; i < list.size(); i++) {
            int cur = list.get(i);
            if (cur == prev) {
                cnt++;
            } else {
                if (cnt >= 4) {
                    count[prev] += cnt;
                    exploded = true;
                } else {
                    for (int j = 0; j < cnt; j++) next.add(prev);
                }
                prev = cur;
                cnt = 1;
            }
        }
        if (cnt >= 4) {
            count[prev] += cnt;
            exploded = true;
        } else {
            for (int j = 0; j < cnt; j++) next.add(prev);
        }
        list = next;
        return exploded;
    }

    static void change() {
        if (list.isEmpty()) return;
        List<Integer> next = new ArrayList<>();
        int prev = list.get(0);
        int cnt = 1;
        for (int i = 1; i < list.size(); i++) {
            int cur = list.get(i);
            if (cur == prev) {
                cnt++;
            } else {
                next.add(cnt);
                next.add(prev);
                prev = cur;
                cnt = 1;
            }
        }
        next.add(cnt);
        next.add(prev);
        list = next;
    }

    static void toMap() {
        map = new int[N][N];
        int r = N / 2;
        int c = N / 2;
        int d = 0;
        int dist = 1;
        int idx = 0;
        while (true) {
            for (int i = 0; i < dist; i++) {
                r += mr[d];
                c += mc[d];
                if (c < 0 || idx == list.size()) return;
                map[r][c] = list.get(idx++);
            }
            if (d == 1 || d == 3) dist++;
            d = (d + 1) % 4;
        }
    }
}
