//! Strike and explosions, without moving a marble.
//!
//! Regrouping leaves no run of four, since any four marbles hold the colours of two neighbouring
//! runs. So a run can explode only across a seam, where marbles were taken out. The survivors are
//! kept as a linked list of pieces of the line, and a wave trims the pieces at its seams:
//!
//! ```text
//! strike       [1 3 3 2 2] x [2 2 3 3 1 2] x [1 3]      two seams to judge
//! wave 1       [1 3 3] . . . . . [3 3 1 2] . [1 3]      one seam is new
//! wave 2       [1] . . . . . . . . . [1 2] . [1 3]      and the third wave finds nothing
//! ```
//!
//! A wave costs as much as it has new seams, however long the line is.

use super::line::Line;

/// Places of the line that hold no gap and no run of four. Only the two ends of the list are empty.
#[derive(Clone, Copy, Debug)]
struct Piece {
    start: usize,
    end: usize,
    previous: usize,
    next: usize,
}

#[derive(Debug, Default)]
pub struct Pieces {
    /// In the order of the line. Pieces that have exploded stay, but nothing links to them.
    list: Vec<Piece>,
    /// The pieces whose seam with the next is yet to be judged, in the order of the line.
    seams: Vec<usize>,
}

/// Between rounds only the room matters, which a derived clone would lose.
impl Clone for Pieces {
    fn clone(&self) -> Pieces {
        Pieces {
            list: Vec::with_capacity(self.list.capacity()),
            seams: Vec::with_capacity(self.seams.capacity()),
        }
    }
}

impl Pieces {
    /// Makes room for any line of `capacity` places: at worst, each is a piece.
    pub fn reserve(&mut self, capacity: usize) {
        self.list.clear();
        self.seams.clear();
        self.list.reserve(capacity + 2);
        self.seams.reserve(capacity + 2);
    }

    #[inline(always)]
    fn push(&mut self, start: usize, end: usize) {
        let index = self.list.len();
        self.list.push(Piece { start, end, previous: index.wrapping_sub(1), next: index + 1 });
    }

    /// Cuts the line at `cuts`: for each, where a piece ends and where the next may start.
    #[inline(always)]
    fn cut(&mut self, len: usize, cuts: impl Iterator<Item = (usize, usize)>) {
        self.list.clear();
        self.push(0, 0);
        let mut start = 0;
        for (end, resume) in cuts.chain([(len, len)]) {
            if start < end {
                self.push(start, end);
            }
            start = resume;
        }
        self.seams.clear();
        self.seams.extend(1..self.list.len() - 1);
        self.push(len, len);
    }

    /// Cuts the marbles at `places` out of a regrouped line.
    #[inline(always)]
    pub fn cut_out(&mut self, line: &Line, places: impl Iterator<Item = usize>) {
        self.cut(line.len, places.map(|place| (place, place + 1)));
    }

    /// Cuts a line as it was given: at each gap, and inside each long run.
    pub fn cut_at_flaws(&mut self, line: &Line) {
        let is_gap = |place| line.marble(place) == 0;
        self.cut(line.len, line.flaws().map(|place| (place, place + usize::from(is_gap(place)))));
    }

    /// Plays all waves and gives their points.
    #[inline(always)]
    pub fn explode(&mut self, line: &Line) -> u64 {
        let mut points = 0;
        while !self.seams.is_empty() {
            points += self.wave(line);
        }
        points
    }

    /// Explodes the long runs across the seams, which leaves the seams for the next wave.
    #[inline(always)]
    fn wave(&mut self, line: &Line) -> u64 {
        let (mut points, mut new_seams) = (0, 0);
        // Runs explode at the same moment, so none may reach over a seam that this wave made.
        let mut newest_seam = 0;
        let mut judged_up_to = 0;
        for index in 0..self.seams.len() {
            let seam = self.seams[index];
            if seam < judged_up_to {
                continue;
            }
            let colour = line.marble_before(self.list[seam].end);
            let (mut left, mut right, mut length) = (seam, self.list[seam].next, 0);
            let tail = loop {
                let Piece { start, end, previous, .. } = self.list[left];
                let tail = if left == newest_seam { 0 } else { line.run_before(end, colour) };
                if tail < end - start || left == newest_seam {
                    break tail;
                }
                (left, length) = (previous, length + end - start);
            };
            let head = loop {
                let Piece { start, end, next, .. } = self.list[right];
                let head = if start == end { 0 } else { line.run_from(start, colour) };
                if head < end - start || start == end {
                    break head;
                }
                (right, length) = (next, length + end - start);
            };
            judged_up_to = right;
            length += tail + head;
            if length >= 4 {
                points += colour * length as u64;
                self.list[left].end -= tail;
                self.list[left].next = right;
                self.list[right].start += head;
                self.list[right].previous = left;
                newest_seam = left;
                self.seams[new_seams] = left;
                new_seams += 1;
            }
        }
        self.seams.truncate(new_seams);
        points
    }

    /// Joins the surviving pieces of `line` in `closed`.
    #[inline(always)]
    pub fn close_up(&self, line: &Line, closed: &mut Line) {
        closed.len = 0;
        let mut index = self.list[0].next;
        while let Some(piece) = self.list.get(index) {
            closed.append(line, piece.start, piece.end - piece.start);
            index = piece.next;
        }
        closed.seal();
    }
}
