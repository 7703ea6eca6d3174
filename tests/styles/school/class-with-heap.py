import heapq
from collections import deque


class Game:
    DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0))

    def __init__(self, size, grid):
        self.size = size
        self.grid = grid
        self.score = 0

    def inside(self, row, col):
        return 0 <= row < self.size and 0 <= col < self.size

    def explore(self, row, col, seen):
        color = self.grid[row][col]
        seen[row][col] = color
        queue = deque([(row, col)])
        members = []
        rainbow_count = 0
        while queue:
            cur_row, cur_col = queue.popleft()
            members.append((cur_row, cur_col))
            if self.grid[cur_row][cur_col] == 0:
                rainbow_count += 1
            for d_row, d_col in self.DIRECTIONS:
                next_row = cur_row + d_row
                next_col = cur_col + d_col
                if not self.inside(next_row, next_col):
                    continue
                if seen[next_row][next_col] == color:
                    continue
                if self.grid[next_row][next_col] in (0, color):
                    seen[next_row][next_col] = color
                    queue.append((next_row, next_col))
        return members, rainbow_count

    def find_target(self):
        seen = [[0] * self.size for _ in range(self.size)]
        heap = []
        for row in range(self.size):
            for col in range(self.size):
                block = self.grid[row][col]
                if block is None or block < 1 or seen[row][col]:
                    continue
                members, rainbows = self.explore(row, col, seen)
                if len(members) > 1:
                    entry = (-len(members), -rainbows, -row, -col, members)
                    heapq.heappush(heap, entry)
        return heap[0][-1] if heap else None

    def apply_gravity(self):
        for col in range(self.size):
            holes = deque()
            for row in range(self.size - 1, -1, -1):
                block = self.grid[row][col]
                if block is None:
                    holes.append(row)
                elif block == -1:
                    holes.clear()
                elif holes:
                    self.grid[holes.popleft()][col] = block
                    self.grid[row][col] = None
                    holes.append(row)

    def rotate(self):
        rotated = [[None] * self.size for _ in range(self.size)]
        for row in range(self.size):
            for col in range(self.size):
                rotated[row][col] = self.grid[col][self.size - 1 - row]
        self.grid = rotated

    def play(self):
        while (target := self.find_target()) is not None:
            for row, col in target:
                self.grid[row][col] = None
            self.score += len(target) ** 2
            self.apply_gravity()
            self.rotate()
            self.apply_gravity()


N, M = map(int, input().split())
game = Game(N, [list(map(int, input().split())) for _ in range(N)])
game.play()
print(game.score)
