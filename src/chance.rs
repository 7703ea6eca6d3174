//! Whether what all failures share is more than chance.

/// Fewer failures than this share too much.
pub const FEWEST_FAILURES: usize = 4;
/// The greatest chance that so many, drawn blindly, would all have a feature. It is small since dozens
/// of features are tried.
const CHANCE: f64 = 0.0005;

/// For a feature that all of so many failures have, and `passes_with_it` of so many passes.
pub fn is_beyond_chance(failures: usize, passes_with_it: usize, passes: usize) -> bool {
    let (with, all) = (failures + passes_with_it, failures + passes);
    let draws = (0..failures).map(|gone| (with - gone) as f64 / (all - gone) as f64);
    failures >= FEWEST_FAILURES && 2 * passes_with_it < passes && draws.product::<f64>() <= CHANCE
}

#[cfg(test)]
mod tests {
    use super::is_beyond_chance;

    #[test]
    fn a_feature_must_be_rare_and_the_failures_many() {
        // Four failures among five with the feature: 5 in 10,626 of 24 in all, and 5 in 8,855 of 23.
        assert!(is_beyond_chance(4, 1, 20) && !is_beyond_chance(4, 1, 19));
        assert!(!is_beyond_chance(3, 0, 1000) && !is_beyond_chance(100, 50, 100));
    }
}
