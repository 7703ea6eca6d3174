import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

public class Main {
    static int N, M;
    static int[][] map;
    static Map<Integer, Pos> numToPos = new HashMap<>();
    static int[] count = new int[4];
    static int[] dr = {0, -1, 1, 0, 0};
    static int[] dc = {0, 0, 0, -1, 1};
    static int[] sr = {0, 1, 0, -1};
    static int[] sc = {-1, 0, 1, 0};

    static class Pos {
        int r, c;

        public Pos(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        map = new int[N + 1][N + 1];
        for (int i = 1; i <= N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 1; j <= N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        numbering();

        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int d = Integer.parseInt(st.nextToken());
            int s = Integer.parseInt(st.nextToken());
            magic(d, s);
            move();
            while (explosion()) {
                move();
            }
            change();
        }

        int answer = 0;
        for (int i = 1; i <= 3; i++) {
            answer += i * count[i];
        }
        System.out.println(answer);
    }

    static void numbering() {
        int r = (N + 1) / 2;
        int c = (N + 1) / 2;
        int dir = 0;
        int num = 1;
        int[] dist = {1, 1, 2, 2};
        while (true) {
            for (int i = 0; i < dist[dir]; i++) {
                r += sr[dir];
                c += sc[dir];
                numToPos.put(num, new Pos(r, c));
                num++;
                if (r == 1 && c == 1) {
                    return;
                }
            }
            dist[dir] += 2;
            dir = (dir + 1) % 4;
        }
    }

    static void magic(int d, int s) {
        int center = (N + 1) / 2;
        for (int i = 1; i <= s; i++) {
            int nr = center + dr[d] * i;
            int nc = center + dc[d] * i;
            if (nr < 1 || nc < 1 || nr > N || nc > N) {
                break;
            }
            map[nr][nc] = 0;
        }
    }

    static void move() {
        int[][] newMap = new int[N + 1][N + 1];
        int idx = 1;
        for (int i = 1; i < N * N; i++) {
            Pos from = numToPos.get(i);
            if (map[from.r][from.c] == 0) {
                continue;
            }
            Pos to = numToPos.get(idx);
            newMap[to.r][to.c] = map[from.r][from.c];
            idx++;
        }
        map = newMap;
    }

    static boolean explosion() {
        boolean flag = false;
        for (int i = 1; i < N * N; i++) {
            Pos cur = numToPos.get(i);
            int color = map[cur.r][cur.c];
            if (color == 0) {
                break;
            }
            int end = i;
            for (int j = i + 1; j < N * N; j++) {
                Pos next = numToPos.get(j);
                if (map[next.r][next.c] != color) {
                    break;
                }
                end = j;
            }
            if (end - i + 1 >= 4) {
                for (int j = i; j <= end; j++) {
                    Pos p = numToPos.get(j);
                    map[p.r][p.c] = 0;
                }
                count[color] += end - i + 1;
                flag = true;
            }
            i = end;
        }
        return flag;
    }

    static void change() {
        int[][] newMap = new int[N + 1][N + 1];
        int idx = 1;
        int i = 1;
        while (i < N * N && idx < N * N) {
            Pos cur = numToPos.get(i);
            int color = map[cur.r][cur.c];
            if (color == 0) {
                break;
            }
            int size = 0;
            while (i < N * N) {
                Pos next = numToPos.get(i);
                if (map[next.r][next.c] != color) {
                    break;
                }
                size++;
                i++;
            }
            Pos a = numToPos.get(idx++);
            newMap[a.r][a.c] = size;
            Pos b = numToPos.get(idx++);
            newMap[b.r][b.c] = color;
        }
        for (int r = 1; r <= N; r++) {
            for (int c = 1; c <= N; c++) {
                map[r][c] = newMap[r][c];
            }
        }
    }
}
