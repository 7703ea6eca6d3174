//! The order and the direction of the keys, and which of equals wins.

use std::cmp::Ordering;

use shark_reference::Cell;

use super::super::play::{Candidate, blocks};
use super::Pool;
use crate::games::parameters::{values, varied};

/// A way to pick the winner, as a scan in which each group may take the lead. The keys are numbered
/// as in a rank: 0 size, 1 rainbows, 2 the anchor's row, 3 its column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    /// The keys, the most important first.
    pub keys: [usize; 4],
    /// For each key by its number: 1 as the rules have it, -1 reversed, 0 ignored.
    pub signs: [isize; 4],
    /// The blocks that count towards the size.
    pub size: Pool,
    pub comparison: Comparison,
    pub equals: Equals,
    /// How many groups are looked at.
    pub room: usize,
}

/// How a group is compared with the leader. The numbers are places in [`Order::keys`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    InOrder,
    /// From this key on, it must be as good in each.
    Together {
        from: usize,
    },
    /// It also wins by `key` whenever it is equal in the first `guards` keys.
    Unguarded {
        key: usize,
        guards: usize,
    },
    /// When it wins by the key `wins`, the leader's `key` keeps its old value, or the better one.
    Stale {
        wins: usize,
        key: usize,
        keeps_better: bool,
    },
}

/// Which of two groups wins when the keys do not part them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Equals {
    First,
    Last,
    /// The one whose sorted cells are the greater, as when lists end the tuples that are sorted.
    GreaterCells,
}

type Keys = [isize; 4];

impl Order {
    pub const RIGHT: Order = Order {
        keys: [0, 1, 2, 3],
        signs: [1; 4],
        size: Pool::All,
        comparison: Comparison::InOrder,
        equals: Equals::Last,
        room: usize::MAX,
    };

    pub const fn with_signs(signs: [isize; 4]) -> Order {
        Order { signs, ..Order::RIGHT }
    }

    pub fn plausible() -> Vec<Order> {
        let is_permutation = |keys: &[usize; 4]| (0..4).all(|key| keys.contains(&key));
        let keys = (0..256).map(|n| [n / 64, n / 16 % 4, n / 4 % 4, n % 4]).filter(is_permutation);
        let signs = (0..81).map(|n| [n / 27, n / 9 % 3, n / 3 % 3, n % 3].map(|digit| digit - 1));
        let mut comparisons: Vec<_> = (0..3).map(|from| Comparison::Together { from }).collect();
        for (key, earlier) in (1..4).flat_map(|key| (0..key).map(move |earlier| (key, earlier))) {
            comparisons.push(Comparison::Unguarded { key, guards: earlier });
            let stale = |keeps_better| Comparison::Stale { wins: earlier, key, keeps_better };
            comparisons.extend([false, true].map(stale));
        }
        let parameters = [
            values!(keys: keys),
            values!(signs: signs),
            values!(size: [Pool::Coloured]),
            values!(comparison: comparisons),
        ];
        let orders = varied(Order::RIGHT, &parameters, 2).into_iter();
        orders.flat_map(|order| [order, Order { equals: Equals::First, ..order }]).collect()
    }

    /// Those that differ only in how they compare anchors.
    pub fn of_anchors() -> Vec<Order> {
        let parameters = [
            values!(keys: [[0, 1, 3, 2]]),
            values!(signs: [[1, 1, -1, 1], [1, 1, 1, -1], [1, 1, -1, -1], [1, 1, 1, 0]]),
            values!(equals: [Equals::First, Equals::GreaterCells]),
        ];
        varied(Order::RIGHT, &parameters, 2)
    }

    /// The index of the winner among one or more candidates.
    pub fn winner(&self, candidates: &[Candidate]) -> usize {
        // Before the first group, a program's best size and count are 0.
        let (mut leader, mut stored) = (0, self.stored([0; 4], self.keys_of(&candidates[0]), 0));
        for (index, candidate) in candidates.iter().enumerate().take(self.room).skip(1) {
            let keys = self.keys_of(candidate);
            let wins = match self.compare(keys, stored) {
                Ordering::Equal => self.equals.prefers(candidate, &candidates[leader]),
                ordering => ordering == Ordering::Greater,
            };
            if wins {
                let deciding = (0..4).find(|&place| keys[place] != stored[place]).unwrap_or(3);
                (leader, stored) = (index, self.stored(stored, keys, deciding));
            }
        }
        leader
    }

    fn keys_of(&self, candidate: &Candidate) -> Keys {
        let mut rank = candidate.rank();
        if self.size == Pool::Coloured {
            rank[0] = candidate.group.coloured.len() as isize;
        }
        self.keys.map(|key| self.signs[key] * rank[key])
    }

    fn compare(&self, new: Keys, best: Keys) -> Ordering {
        match self.comparison {
            Comparison::Together { from }
                if new[..from] == best[..from] && (from..4).any(|key| new[key] < best[key]) =>
            {
                Ordering::Less
            }
            Comparison::Unguarded { key, guards }
                if new[..guards] == best[..guards] && new[key] > best[key] =>
            {
                Ordering::Greater
            }
            _ => new.cmp(&best),
        }
    }

    /// The leader's keys, once a group has won by the key in the place `deciding`.
    fn stored(&self, old: Keys, mut new: Keys, deciding: usize) -> Keys {
        if let Comparison::Stale { wins, key, keeps_better } = self.comparison
            && wins == deciding
        {
            new[key] = if keeps_better { old[key].max(new[key]) } else { old[key] };
        }
        new
    }
}

impl Equals {
    fn prefers(self, later: &Candidate, earlier: &Candidate) -> bool {
        let sorted = |candidate: &Candidate| {
            let mut cells: Vec<Cell> = blocks(&candidate.group).collect();
            cells.sort_unstable();
            cells
        };
        match self {
            Equals::First => false,
            Equals::Last => true,
            Equals::GreaterCells => sorted(later) >= sorted(earlier),
        }
    }
}
