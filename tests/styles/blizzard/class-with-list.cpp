#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <list>
#include <vector>

// Spiral number of the cell at this offset from the shark.
static int cellNumber(int dy, int dx) {
    int ring = std::max(std::abs(dy), std::abs(dx));
    int last = (2 * ring + 1) * (2 * ring + 1) - 1;
    if (dy == -ring) return last - (dx + ring);
    if (dx == ring) return last - 2 * ring - (dy + ring);
    if (dy == ring) return last - 4 * ring - (ring - dx);
    return last - 6 * ring - (ring - dy);
}

class MarbleChain {
public:
    explicit MarbleChain(const std::vector<int>& cells) : capacity_(cells.size() - 1) {
        for (int marble : cells) {
            if (marble != 0) marbles_.push_back(marble);
        }
    }

    void strike(int direction, int distance) {
        int dy = (direction == 2) - (direction == 1);
        int dx = (direction == 4) - (direction == 3);
        int reach = 1;
        int position = 1;
        auto it = marbles_.begin();
        while (it != marbles_.end() && reach <= distance) {
            if (position == cellNumber(dy * reach, dx * reach)) {
                it = marbles_.erase(it);
                ++reach;
            } else {
                ++it;
            }
            ++position;
        }
    }

    int explodeOnce() {
        int points = 0;
        auto first = marbles_.begin();
        while (first != marbles_.end()) {
            auto last = endOfRun(first);
            int length = std::distance(first, last);
            if (length >= 4) {
                points += *first * length;
                marbles_.erase(first, last);
            }
            first = last;
        }
        return points;
    }

    void regroup() {
        std::list<int> next;
        auto first = marbles_.begin();
        while (first != marbles_.end() && next.size() < capacity_) {
            auto last = endOfRun(first);
            next.push_back(std::distance(first, last));
            next.push_back(*first);
            first = last;
        }
        marbles_.swap(next);
    }

private:
    std::list<int>::iterator endOfRun(std::list<int>::iterator it) {
        int color = *it;
        while (it != marbles_.end() && *it == color) ++it;
        return it;
    }

    std::list<int> marbles_;
    std::size_t capacity_;
};

int main() {
    int size, spellCount;
    std::cin >> size >> spellCount;
    std::vector<int> cells(size * size);
    for (int row = 0; row < size; ++row) {
        for (int col = 0; col < size; ++col) {
            std::cin >> cells[cellNumber(row - size / 2, col - size / 2)];
        }
    }

    MarbleChain chain(cells);
    int total = 0;
    for (int spell = 0; spell < spellCount; ++spell) {
        int direction, distance;
        std::cin >> direction >> distance;
        chain.strike(direction, distance);
        while (int points = chain.explodeOnce()) {
            total += points;
        }
        chain.regroup();
    }
    std::cout << total << '\n';
    return 0;
}
