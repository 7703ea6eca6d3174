import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

public class Main {
    private static final class Run {
        final int color;
        int length;

        Run(int color, int length) {
            this.color = color;
            this.length = length;
        }
    }

    private static StreamTokenizer in;

    private static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    private static void append(Deque<Run> runs, int color, int length) {
        Run last = runs.peekLast();
        if (last != null && last.color == color) {
            last.length += length;
        } else {
            runs.addLast(new Run(color, length));
        }
    }

    private static Deque<Integer> unwind(int[][] board) {
        Deque<Integer> marbles = new ArrayDeque<>();
        for (int low = 0, high = board.length - 1; low < high; low++, high--) {
            for (int col = low; col < high; col++) {
                marbles.addFirst(board[low][col]);
            }
            for (int row = low; row < high; row++) {
                marbles.addFirst(board[row][high]);
            }
            for (int col = high; col > low; col--) {
                marbles.addFirst(board[high][col]);
            }
            for (int row = high; row > low; row--) {
                marbles.addFirst(board[row][low]);
            }
        }
        while (!marbles.isEmpty() && marbles.peekLast() == 0) {
            marbles.pollLast();
        }
        return marbles;
    }

    private static Set<Integer> targets(int direction, int range) {
        int shift;
        switch (direction) {
            case 1:
                shift = 3;
                break;
            case 2:
                shift = -1;
                break;
            case 3:
                shift = -3;
                break;
            default:
                shift = 1;
        }
        Set<Integer> cells = new HashSet<>();
        for (int k = 1; k <= range; k++) {
            cells.add(4 * k * k + shift * k);
        }
        return cells;
    }

    public static void main(String[] args) throws IOException {
        in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        int size = nextInt();
        int spells = nextInt();
        int[][] board = new int[size][size];
        for (int[] row : board) {
            for (int col = 0; col < size; col++) {
                row[col] = nextInt();
            }
        }

        Deque<Integer> marbles = unwind(board);
        long score = 0;
        while (spells-- > 0) {
            int direction = nextInt();
            int range = nextInt();
            Set<Integer> struck = targets(direction, range);
            Deque<Run> runs = new ArrayDeque<>();
            for (int cell = 1; !marbles.isEmpty(); cell++) {
                int color = marbles.pollFirst();
                if (!struck.contains(cell)) {
                    append(runs, color, 1);
                }
            }

            long before;
            do {
                before = score;
                Deque<Run> survivors = new ArrayDeque<>();
                for (Run run : runs) {
                    if (run.length >= 4) {
                        score += run.color * run.length;
                    } else {
                        append(survivors, run.color, run.length);
                    }
                }
                runs = survivors;
            } while (score != before);

            while (!runs.isEmpty() && marbles.size() < size * size - 1) {
                Run run = runs.pollFirst();
                marbles.addLast(run.length);
                marbles.addLast(run.color);
            }
        }
        System.out.println(score);
    }
}
