//! What a judge asks of a program, beside the right score.

/// The limits on one run.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// Of processor time.
    pub seconds: u64,
    /// Of memory, without the runtime's own.
    pub megabytes: u64,
}

/// A site's rules for programs.
#[derive(Clone, Copy)]
pub struct Judge {
    /// For most languages.
    pub usual: Allowance,
    /// For Python.
    pub python: Allowance,
    /// Whether it is known to refuse a space or an empty line before the answer.
    pub refuses_leading_space: bool,
}

impl Judge {
    const USUAL: Allowance = Allowance { seconds: 1, megabytes: 1024 };

    /// That of the original problems.
    pub const ORIGINAL: Judge =
        Judge { usual: Judge::USUAL, python: Judge::USUAL, refuses_leading_space: true };

    /// CodeTree's. It kills Python at 288 MB, of which 32 are taken for the interpreter's.
    pub const CODETREE: Judge = Judge {
        usual: Judge::USUAL,
        python: Allowance { seconds: 5, megabytes: 256 },
        refuses_leading_space: false,
    };
}
