import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int N, M, total;
    static int[][] map;
    static int[][] pos; // 칸 번호 -> 좌표
    static int[] exploded = new int[4];
    static int[][] deltas = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static int[] nextDir = {0, 3, 4, 2, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        total = N * N;
        map = new int[N][N];
        for (int r = 0; r < N; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 0; c < N; c++) {
                map[r][c] = Integer.parseInt(st.nextToken());
            }
        }
        init();
        for (int t = 0; t < M; t++) {
            st = new StringTokenizer(br.readLine());
            int d = Integer.parseInt(st.nextToken());
            int s = Integer.parseInt(st.nextToken());
            for (int k = 1; k <= s; k++) {
                map[N / 2 + deltas[d][0] * k][N / 2 + deltas[d][1] * k] = 0;
            }
            move();
            while (bomb()) {
                move();
            }
            map = transform();
        }
        int answer = 0;
        for (int i = 1; i <= 3; i++) {
            answer += i * exploded[i];
        }
        System.out.println(answer);
    }

    static void init() {
        pos = new int[total][2];
        int r = N / 2, c = N / 2;
        int dir = 3, limit = 1, moved = 0;
        for (int i = 0; i < total; i++) {
            pos[i][0] = r;
            pos[i][1] = c;
            r += deltas[dir][0];
            c += deltas[dir][1];
            if (++moved == limit) {
                moved = 0;
                if (dir <= 2) limit++;
                dir = nextDir[dir];
            }
        }
    }

    static int get(int i) {
        return i < total ? map[pos[i][0]][pos[i][1]] : 0;
    }

    static void set(int i, int value) {
        map[pos[i][0]][pos[i][1]] = value;
    }

    // 구슬 당기기
    static void move() {
        int blank = 0;
        for (int i = 1; i < total; i++) {
            if (get(i) == 0) {
                blank++;
            } else if (blank > 0) {
                set(i - blank, get(i));
                set(i, 0);
            }
        }
    }

    // 4개 이상 연속하면 폭발
    static boolean bomb() {
        boolean isBomb = false;
        int prev = get(1), cnt = 1;
        for (int i = 2; prev != 0; i++) {
            int cur = get(i);
            if (cur == prev) {
                cnt++;
                continue;
            }
            if (cnt >= 4) {
                isBomb = true;
                exploded[prev] += cnt;
                for (int k = 1; k <= cnt; k++) {
                    set(i - k, 0);
                }
            }
            prev = cur;
            cnt = 1;
        }
        return isBomb;
    }

    // 구슬 변화
    static int[][] transform() {
        int[][] newMap = new int[N][N];
        int from = 1, to = 1;
        while (get(from) != 0 && to < total) {
            int cnt = 1;
            while (get(from + cnt) == get(from)) cnt++;
            newMap[pos[to][0]][pos[to][1]] = cnt;
            newMap[pos[to + 1][0]][pos[to + 1][1]] = get(from);
            to += 2;
            from += cnt;
        }
        return newMap;
    }
}
