//! A frame's cells as edits to those of the frame before, which keeps a page small.

/// Fewer equal cells than this cost less to repeat than a new edit does.
const WORTH_KEEPING: usize = 4;

/// Each edit is `[keep, drop, ...values]`: keep that many old cells, drop that many, and add the
/// values. What is left of the old cells after the last edit is dropped.
pub fn edits(mut old: &[i32], mut new: &[i32], empty: i32) -> Vec<Vec<i32>> {
    let mut edits = vec![vec![0, 0]];
    while let [value, rest @ ..] = new {
        let equal = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let closes_gap = old.first() == Some(&empty) && old.len() > new.len();
        let last = edits.len() - 1;
        if equal >= WORTH_KEEPING {
            edits.push(vec![equal as i32, 0]);
            (old, new) = (&old[equal..], &new[equal..]);
        } else {
            if equal > 0 || !closes_gap {
                edits[last].push(*value);
                new = rest;
            }
            edits[last][1] += 1;
            old = old.get(1..).unwrap_or_default();
        }
    }
    edits.retain(|edit| edit != &[0, 0]);
    edits
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::proptest;

    use super::edits;

    proptest! {
        #[test]
        fn edits_give_the_new_cells(old in vec(0..2, 0..40), new in vec(0..2, 0..40)) {
            let (mut rest, mut cells) = (old.iter().copied(), Vec::new());
            for edit in edits(&old, &new, 0) {
                cells.extend(rest.by_ref().take(edit[0] as usize));
                rest.by_ref().take(edit[1] as usize).for_each(drop);
                cells.extend(&edit[2..]);
            }
            assert_eq!(cells, new);
        }
    }

    #[test]
    fn closing_a_gap_repeats_no_cell() {
        let (old, new) = ([1, 2, 3, 1, 0, 0, 2, 3, 1, 2, 3], [1, 2, 3, 1, 2, 3, 1, 2, 3]);
        assert_eq!(edits(&old, &new, 0), [[4, 2], [5, 0]]);
    }
}
