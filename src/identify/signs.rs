//! A cheap look at a source text, for the things that nearly every solution of a game has in it.

use std::path::Path;
use std::sync::LazyLock;

use regex::RegexSet;
use shark_harness::Problem;

use crate::program::read_text;

/// No solution is longer.
const LONGEST_TEXT: usize = 60_000;

/// Patterns are matched in lower case, with no spaces or tabs.
struct Family {
    /// Each with the words that it has and its siblings lack.
    games: &'static [(Problem, &'static str)],
    signs: &'static [&'static str],
    /// With so many signs a text is run. Few solutions of other problems have them.
    some: usize,
    /// Hardly any of those has so many.
    strong: usize,
}

const FAMILIES: [Family; 2] = [
    Family {
        games: &[
            (Problem::School, r"rainbow|shark|무지개|상어"),
            (Problem::Bomb, r"[^a-z]red|빨[간강]|폭탄"),
        ],
        signs: &[
            // A square, a test for a black block, a value for an empty cell, a turn.
            r"\*\*2|pow\(|\+=\(?[\w.\[\]()]+\*[a-z]",
            r"[=!>]=?-1|>=0|<0",
            r"-[2-9]|-10|empty|blank|none|null",
            r"\[\w+-1-\w+\]|\[\w+-\w+[-+]1\]|\[[nm]-[a-z]\w*\]|\[\w+-\(\w+\+1\)\]|\(\w+-1-\w+[)%/]|zip\(\*|rot|[^e]turn|회전|spin",
            // A search, a loop without a count, a grid.
            r"bfs|dfs|queue|deque|visit|stack",
            r"while\(?(true|1)|for\(;;\)|while\(?\w+\(",
            r"\]\[|\[\w+\*\w+\+|[^a-z]n\*n[;)\]]",
            r"grav|fall|drop|down|중력",
            r"rainbow|[^a-z]red|bomb|block|무지개|빨[간강]|폭탄|블[록럭]",
            r"score|point|점수",
            r"group|colou?r|그룹|색",
        ],
        some: 6,
        strong: 8,
    },
    Family {
        games: &[
            (Problem::Blizzard, r"bli[sz]+ard|marble|shark|블리자드|구슬|상어"),
            (Problem::Maze, r"monster|tower|몬스터|타워"),
        ],
        signs: &[
            // A run of four, the centre, the count of cells, directions, a weighted sum.
            r">=4|>3|<4|<=3|==4|4<=|3<|\{3,\}",
            r"[n)]//?2|n>>1|size//?2",
            r"[^a-z]n\*(n|\*2)|size\*size",
            r"[\[{(](-?[01],){3,4}-?[01][\]})]|[\[{(]0,-1[\]})]",
            r"[23]\*|\*[23]|\+=[\w.\[\]()]+\*",
            r"\]\[",
            r"while",
            r"spiral|snail|tornado|%4|달팽이|나선|토네이도",
            r"marble|bead|ball|monster|구슬|몬스터",
            r"bli[sz]+ard|magic|spell|attack|shark|tower|블리자드|마법|공격|상어",
            r"explo[ds]|bomb|boom|burst|폭발|터[지뜨트]",
        ],
        some: 5,
        strong: 8,
    },
];

const READS: &str = r"input|stdin|scanf|cin>>|system\.in|readfilesync";
const PRINTS_A_CONSTANT: &str = r#"print\w*\("?\d+"?\)"#;

static SIGNS: LazyLock<[RegexSet; 2]> =
    LazyLock::new(|| FAMILIES.map(|family| patterns(family.signs.iter().copied())));
static WORDS: LazyLock<[RegexSet; 2]> =
    LazyLock::new(|| FAMILIES.map(|family| patterns(family.games.iter().map(|(_, words)| *words))));
static HABITS: LazyLock<RegexSet> =
    LazyLock::new(|| patterns([READS, PRINTS_A_CONSTANT].into_iter()));

/// Only ASCII letters count as those of a name, which keeps the automata small.
fn patterns(all: impl Iterator<Item = &'static str>) -> RegexSet {
    RegexSet::new(all.map(|it| it.replace(r"\w", "[0-9a-z_]"))).expect("they are valid")
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Resemblance {
    #[default]
    None,
    Some,
    Strong,
}

#[derive(Default)]
pub struct Look {
    /// For each family.
    resemblances: [Resemblance; 2],
    /// The games whose words it has, and not their siblings'.
    spoken_of: Vec<Problem>,
    /// Whether it reads an input and works out an answer, as a helper or a stub does not.
    pub solves_something: bool,
}

impl Look {
    /// A file that cannot be read looks like nothing.
    pub fn at(file: &Path) -> Look {
        let text =
            read_text(file).ok().map(|(text, _)| text).filter(|text| text.len() <= LONGEST_TEXT);
        let text = text.unwrap_or_default().to_lowercase().replace([' ', '\t'], "");
        let mut look =
            Look { solves_something: HABITS.matches(&text).iter().eq([0]), ..Look::default() };
        for (index, family) in FAMILIES.iter().enumerate() {
            look.resemblances[index] = match SIGNS[index].matches(&text).iter().count() {
                count if count >= family.strong => Resemblance::Strong,
                count if count >= family.some => Resemblance::Some,
                _ => Resemblance::None,
            };
            if let [only] = WORDS[index].matches(&text).iter().collect::<Vec<_>>()[..] {
                look.spoken_of.push(family.games[only].0);
            }
        }
        look
    }

    pub fn resemblance(&self, game: Problem) -> Resemblance {
        let family = FAMILIES.iter().position(|family| family.games.iter().any(|it| it.0 == game));
        family.map_or(Resemblance::Some, |family| self.resemblances[family])
    }

    pub fn speaks_of(&self, game: Problem) -> bool {
        self.spoken_of.contains(&game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_solution_among_the_tests_resembles_its_game() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
        let mut count = 0;
        for entry in walkdir::WalkDir::new(root.join("styles"))
            .into_iter()
            .chain(walkdir::WalkDir::new(root.join("solutions")))
            .flatten()
        {
            let folder = entry
                .path()
                .parent()
                .and_then(Path::file_name)
                .and_then(|name| Problem::named(name.to_str()?));
            if let Some(game) = folder {
                assert_ne!(
                    Look::at(entry.path()).resemblance(game),
                    Resemblance::None,
                    "{entry:?}"
                );
                count += 1;
            }
        }
        assert!(count > 80);
    }
}
