//! The plausible rules of each step, as parameters. A value is relative to the game's own rules, so
//! each struct's `RIGHT` is right in both variants.

mod anchor;
mod gravity;
mod order;
mod search;
#[cfg(test)]
mod tests;

pub use anchor::{Anchor, Coordinate, End, Extreme, Pool};
pub use gravity::{Gravity, Movers, Reach, Turn};
pub use order::{Comparison, Equals, Order};
pub use search::{Least, Rainbow, Reopened, Scan, Search};

use super::play::Swap;

/// From a cell to a neighbour: rows down, and columns to the right.
pub type Offset = (isize, isize);
pub const UP: Offset = (-1, 0);
pub const DOWN: Offset = (1, 0);
pub const LEFT: Offset = (0, -1);
pub const RIGHT: Offset = (0, 1);

/// Every plausible way to play, with one step changed. The choice counts as one step, since a
/// wrong anchor shows only through the order, and may leave equals for the order to part.
pub fn variations() -> Vec<Vec<Swap>> {
    let mut all: Vec<Vec<Swap>> = Vec::new();
    all.extend(Search::plausible().into_iter().map(|search| vec![Swap::Search(search)]));
    all.extend(Least::plausible().into_iter().map(|least| vec![Swap::Qualifies(least)]));
    all.extend(Order::plausible().into_iter().map(|order| vec![Swap::Order(order)]));
    let orders = Order::of_anchors();
    for anchor in Anchor::plausible() {
        all.extend(orders.iter().map(|&order| vec![Swap::Anchor(anchor), Swap::Order(order)]));
    }
    for gravity in Gravity::plausible() {
        let (wrong, right) = (Some(gravity), Some(Gravity::RIGHT));
        all.push(vec![Swap::Gravity(gravity)]);
        all.extend([[wrong, right], [right, wrong]].map(|falls| vec![Swap::Falls(falls)]));
    }
    all.extend(Turn::plausible().into_iter().map(|turn| vec![Swap::Turn(turn)]));
    all
}
