import java.io.*;
import java.util.*;

public class Main {
    static int n, m, size;
    static long answer = 0;
    static int[][] index;
    static int[] marbles;
    static final int[][] DIR = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine(), " ");
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        size = n * n;
        setIndex();
        marbles = new int[size];
        for (int y = 0; y < n; y++) {
            st = new StringTokenizer(br.readLine(), " ");
            for (int x = 0; x < n; x++) {
                marbles[index[y][x]] = Integer.parseInt(st.nextToken());
            }
        }

        while (m-- > 0) {
            st = new StringTokenizer(br.readLine(), " ");
            int d = Integer.parseInt(st.nextToken()) - 1;
            int s = Integer.parseInt(st.nextToken());
            throwIce(d, s);
            marbles = shift();
            while (bomb() > 0) {
                marbles = shift();
            }
            marbles = makeNew();
        }
        System.out.print(answer);
    }

    private static void setIndex() {
        index = new int[n][n];
        int y = n / 2;
        int x = n / 2;
        int no = 1;
        for (int step = 1; step < n; step += 2) {
            for (int i = 0; i < step; i++) {
                index[y][--x] = no++;
            }
            for (int i = 0; i < step; i++) {
                index[++y][x] = no++;
            }
            for (int i = 0; i <= step; i++) {
                index[y][++x] = no++;
            }
            for (int i = 0; i <= step; i++) {
                index[--y][x] = no++;
            }
        }
        while (x > 0) {
            index[y][--x] = no++;
        }
    }

    private static void throwIce(int d, int s) {
        int y = n / 2;
        int x = n / 2;
        while (s-- > 0) {
            y += DIR[d][0];
            x += DIR[d][1];
            marbles[index[y][x]] = 0;
        }
    }

    private static int[] shift() {
        int[] temp = new int[size];
        int p = 1;
        for (int i = 1; i < size; i++) {
            if (marbles[i] > 0) {
                temp[p++] = marbles[i];
            }
        }
        return temp;
    }

    private static int bomb() {
        int removed = 0;
        for (int left = 1; left < size; left++) {
            if (marbles[left] == 0) {
                break;
            }
            int right = left;
            while (right + 1 < size && marbles[right + 1] == marbles[left]) {
                right++;
            }
            int len = right - left + 1;
            if (len >= 4) {
                answer += marbles[left] * len;
                removed += len;
                Arrays.fill(marbles, left, right + 1, 0);
            }
            left = right;
        }
        return removed;
    }

    private static int[] makeNew() {
        int[] temp = new int[size];
        int p = 1;
        for (int i = 1; i < size; i++) {
            if (marbles[i] == 0) {
                break;
            }
            int a = 1;
            int b = marbles[i];
            while (i + 1 < size && marbles[i + 1] == b) {
                a++;
                i++;
            }
            if (p >= size) {
                break;
            }
            temp[p++] = a;
            temp[p++] = b;
        }
        return temp;
    }
}
