import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static class Node {
        int x, y;

        public Node(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    static int N, M, sharkX, sharkY;
    static int[][] arr;
    static HashMap<Integer, Node> cell = new HashMap<>();
    static int[] result = new int[4];
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {-1, 0, 1, 0};
    static int[] convert = {0, 3, 1, 0, 2};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        arr = new int[N + 1][N + 1];
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                arr[i][j] = sc.nextInt();
            }
        }
        sharkX = (N + 1) / 2;
        sharkY = (N + 1) / 2;
        numbering();

        for (int t = 0; t < M; t++) {
            int d = convert[sc.nextInt()];
            int s = sc.nextInt();
            for (int k = 1; k <= s; k++) {
                arr[sharkX + dx[d] * k][sharkY + dy[d] * k] = 0;
            }
            while (true) {
                move();
                if (!pang()) break;
            }
            rebuild();
        }

        int ans = 0;
        for (int i = 1; i <= 3; i++) {
            ans += i * result[i];
        }
        System.out.println(ans);
    }

    public static void numbering() {
        int x = sharkX;
        int y = sharkY;
        int dir = 0;
        int limit = 1;
        int moved = 0;
        int turned = 0;
        for (int i = 1; i < N * N; i++) {
            x += dx[dir];
            y += dy[dir];
            cell.put(i, new Node(x, y));
            moved++;
            if (moved == limit) {
                moved = 0;
                dir = (dir + 1) % 4;
                turned++;
                if (turned % 2 == 0) limit++;
            }
        }
    }

    public static void move() {
        int zero = 0;
        for (int i = 1; i < N * N; i++) {
            Node from = cell.get(i);
            if (arr[from.x][from.y] == 0) {
                zero++;
            } else if (zero > 0) {
                Node to = cell.get(i - zero);
                arr[to.x][to.y] = arr[from.x][from.y];
                arr[from.x][from.y] = 0;
            }
        }
    }

    public static boolean pang() {
        ArrayList<Node> target = new ArrayList<>();
        ArrayList<Node> same = new ArrayList<>();
        int before = -1;
        for (int i = 1; i < N * N; i++) {
            Node now = cell.get(i);
            if (arr[now.x][now.y] == 0) break;
            if (arr[now.x][now.y] != before) {
                if (same.size() >= 4) target.addAll(same);
                same.clear();
                before = arr[now.x][now.y];
            }
            same.add(now);
        }
        if (same.size() >= 4) target.addAll(same);

        for (Node node : target) {
            result[arr[node.x][node.y]]++;
            arr[node.x][node.y] = 0;
        }
        return target.size() > 0;
    }

    public static void rebuild() {
        Queue<Integer> q = new ArrayDeque<>();
        int before = 0;
        int cnt = 0;
        for (int i = 1; i < N * N; i++) {
            Node now = cell.get(i);
            int value = arr[now.x][now.y];
            if (value == before) {
                cnt++;
                continue;
            }
            if (before != 0) {
                q.add(cnt);
                q.add(before);
            }
            before = value;
            cnt = 1;
        }
        if (before != 0) {
            q.add(cnt);
            q.add(before);
        }
        for (int i = 1; i < N * N; i++) {
            Node now = cell.get(i);
            arr[now.x][now.y] = q.isEmpty() ? 0 : q.poll();
        }
    }
}
