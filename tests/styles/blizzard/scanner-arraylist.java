import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static int ans = 0;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        int[][] a = new int[n + 1][n + 1];
        int[][] no = new int[n + 1][n + 1];
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                a[i][j] = sc.nextInt();
            }
        }

        int[] dx = {0, 1, 0, -1};
        int[] dy = {-1, 0, 1, 0};
        int mid = (n + 1) / 2;
        boolean[][] used = new boolean[n + 1][n + 1];
        used[mid][mid] = true;
        ArrayList<Integer> list = new ArrayList<>();
        int x = mid, y = mid, dir = 3;
        for (int k = 0; k < n * n - 1; k++) {
            int nd = (dir + 1) % 4;
            if (!used[x + dx[nd]][y + dy[nd]]) {
                dir = nd;
            }
            x += dx[dir];
            y += dy[dir];
            used[x][y] = true;
            no[x][y] = k;
            if (a[x][y] > 0) {
                list.add(a[x][y]);
            }
        }

        int[] conv = {-1, 3, 1, 0, 2};
        for (int t = 0; t < m; t++) {
            int d = conv[sc.nextInt()];
            int s = sc.nextInt();
            for (int i = s; i >= 1; i--) {
                int idx = no[mid + dx[d] * i][mid + dy[d] * i];
                if (idx < list.size()) {
                    list.remove(idx);
                }
            }
            int size = -1;
            while (size != list.size()) {
                size = list.size();
                pop(list);
            }
            list = grow(list, n * n - 1);
        }
        System.out.print(ans);
        sc.close();
    }

    static void pop(ArrayList<Integer> list) {
        int end = list.size();
        while (end > 0) {
            int v = list.get(end - 1);
            int start = end - 1;
            while (start > 0 && list.get(start - 1) == v) {
                start--;
            }
            if (end - start >= 4) {
                ans += v * (end - start);
                list.subList(start, end).clear();
            }
            end = start;
        }
    }

    static ArrayList<Integer> grow(ArrayList<Integer> list, int max) {
        ArrayList<Integer> res = new ArrayList<>();
        int cnt = 0;
        for (int i = 0; i < list.size() && res.size() < max; i++) {
            cnt++;
            if (i == list.size() - 1 || !list.get(i).equals(list.get(i + 1))) {
                res.add(cnt);
                res.add(list.get(i));
                cnt = 0;
            }
        }
        return res;
    }
}
