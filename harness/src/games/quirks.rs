//! Lists what a step's parameters do otherwise than the rules.

/// `quirks![Part; test => sentence; …]` gives a quirk for each test that holds.
macro_rules! quirks {
    ($part:ident; $($test:expr => $sentence:expr;)*) => {
        $crate::lang::holding([$(($test, $sentence)),*])
            .into_iter()
            .map(|sentence| $crate::game::Quirk { part: $crate::game::Part::$part, sentence })
            .collect::<Vec<_>>()
    };
}
pub(super) use quirks;
