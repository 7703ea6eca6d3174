//! Lists what a step's parameters do otherwise than the rules.

/// `quirks![Part; test => sentence; …]` gives a quirk for each test that holds.
macro_rules! quirks {
    ($part:ident; $($test:expr => $sentence:expr;)*) => {
        [$(($test, $sentence)),*]
            .into_iter()
            .filter(|&(holds, _)| holds)
            .map(|(_, sentence)| $crate::game::Quirk { part: $crate::game::Part::$part, sentence })
            .collect::<Vec<_>>()
    };
}
pub(super) use quirks;
