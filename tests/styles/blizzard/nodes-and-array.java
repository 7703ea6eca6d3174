import java.io.*;
import java.util.*;

public class Main {
    static int N, M, size;
    static int[][] number;
    static int[] beads;
    static int[] exploded = new int[4];
    static int[] mr = {-1, 1, 0, 0};
    static int[] mc = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));
        N = next(in);
        M = next(in);
        size = N * N;
        numberCells();
        beads = new int[size];
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                beads[number[r][c]] = next(in);
            }
        }
        for (int turn = 0; turn < M; turn++) {
            int d = next(in) - 1;
            int s = next(in);
            for (int k = 1; k <= s; k++) {
                beads[number[N / 2 + mr[d] * k][N / 2 + mc[d] * k]] = 0;
            }
            do {
                beads = compact(beads);
            } while (bomb());
            beads = makeGroups();
        }
        int answer = 0;
        for (int i = 1; i <= 3; i++) answer += i * exploded[i];
        System.out.println(answer);
    }

    static int next(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void numberCells() {
        number = new int[N][N];
        int[] dr = {0, 1, 0, -1};
        int[] dc = {1, 0, -1, 0};
        int r = 0, c = 0, dir = 0;
        for (int k = size - 1; k > 0; k--) {
            number[r][c] = k;
            int nr = r + dr[dir], nc = c + dc[dir];
            if (nr < 0 || nc < 0 || nr >= N || nc >= N || number[nr][nc] != 0) dir = (dir + 1) % 4;
            r += dr[dir];
            c += dc[dir];
        }
    }

    static int[] compact(int[] from) {
        int[] to = new int[size];
        int idx = 1;
        for (int i = 1; i < size; i++) {
            if (from[i] > 0) to[idx++] = from[i];
        }
        return to;
    }

    static boolean bomb() {
        boolean happened = false;
        int left = 1;
        while (left < size && beads[left] != 0) {
            int right = left;
            while (right + 1 < size && beads[right + 1] == beads[left]) right++;
            if (right - left + 1 >= 4) {
                exploded[beads[left]] += right - left + 1;
                Arrays.fill(beads, left, right + 1, 0);
                happened = true;
            }
            left = right + 1;
        }
        return happened;
    }

    static int[] makeGroups() {
        List<int[]> groups = new ArrayList<>();
        for (int i = 1; i < size && beads[i] != 0; i++) {
            if (beads[i] == beads[i - 1]) groups.get(groups.size() - 1)[0]++;
            else groups.add(new int[] {1, beads[i]});
        }
        int[] fresh = new int[size];
        int idx = 1;
        for (int[] group : groups) {
            if (idx + 1 >= size) break;
            fresh[idx++] = group[0];
            fresh[idx++] = group[1];
        }
        return fresh;
    }
}
