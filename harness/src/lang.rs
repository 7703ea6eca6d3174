//! English and Korean. Each message is written in both, side by side, where it is used.

/// A language that we speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    /// English
    En,
    /// 한국어
    Ko,
}

/// A fixed message, for tables. Messages with values in them use `tr!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    en: &'static str,
    ko: &'static str,
}

/// A fixed message in English and in Korean.
pub const fn text(en: &'static str, ko: &'static str) -> Text {
    Text { en, ko }
}

/// The clauses that hold.
pub fn holding(clauses: impl IntoIterator<Item = (bool, Text)>) -> Vec<Text> {
    clauses.into_iter().filter(|&(holds, _)| holds).map(|(_, clause)| clause).collect()
}

impl Text {
    /// The message in one language.
    pub fn get(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Ko => self.ko,
        }
    }
}

/// Formats the English or the Korean string: `tr!(lang, "round {n}", "{n}번째 라운드")`.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $en:literal, $ko:literal $(,)?) => {
        match $lang {
            $crate::lang::Lang::En => format!($en),
            $crate::lang::Lang::Ko => format!($ko),
        }
    };
}
pub use tr;
