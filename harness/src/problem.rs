//! The one list of games, and an input of any of them. Code above this file needs no generics.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::mem::discriminant;
use std::sync::Arc;

use shark_core::{Backend, Engine as _, Input as _, JudgeLimit, ParseError, Parsed};

use crate::game::{Fuzzed, Game, Judge, Layout, Variant};
use crate::games::blizzard::{self, Blizzard};
use crate::games::school::{self, School};
use crate::lang::Text;

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// Wizard Shark and Blizzard, also called 21611.
    Blizzard,
    /// Shark Middle School, also called 21609.
    School,
    /// Maze Tower Defence: `Blizzard` under CodeTree's rules.
    Maze,
    /// Coloured Bomb: `School` under CodeTree's rules.
    Bomb,
}

pub(crate) enum AnyVariant {
    Blizzard(&'static Variant<Blizzard>),
    School(&'static Variant<School>),
}

/// Evaluates `$body` with a problem's variant and, if a name is given for it, its [`Game`].
macro_rules! with_game {
    ($problem:expr, |$variant:tt $(: $game:ident)?| $body:expr) => {
        match $problem.variant() {
            $crate::problem::AnyVariant::Blizzard($variant) => {
                $(type $game = $crate::games::blizzard::Blizzard;)?
                $body
            }
            $crate::problem::AnyVariant::School($variant) => {
                $(type $game = $crate::games::school::School;)?
                $body
            }
        }
    };
}
pub(crate) use with_game;

impl Problem {
    /// Every game.
    pub const ALL: [Problem; 4] =
        [Problem::Blizzard, Problem::School, Problem::Maze, Problem::Bomb];

    pub(crate) fn variant(self) -> AnyVariant {
        match self {
            Problem::Blizzard => AnyVariant::Blizzard(&blizzard::BLIZZARD),
            Problem::School => AnyVariant::School(&school::SCHOOL),
            Problem::Maze => AnyVariant::Blizzard(&blizzard::MAZE),
            Problem::Bomb => AnyVariant::School(&school::BOMB),
        }
    }

    /// The same game under other rules.
    pub fn siblings(self) -> impl Iterator<Item = Problem> {
        let game = |problem: Problem| discriminant(&problem.variant());
        Problem::ALL.into_iter().filter(move |&other| other != self && game(other) == game(self))
    }

    /// The game that has this among its [`names`](Self::names).
    pub fn named(name: &str) -> Option<Problem> {
        Problem::ALL.into_iter().find(|problem| problem.names().contains(&name))
    }

    /// The original problem of a [`Game`].
    pub fn of<G: Game>() -> Problem {
        Problem::named(G::NAME).expect("every game is listed")
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    /// Its name, and then its other names.
    pub fn names(self) -> &'static [&'static str] {
        with_game!(self, |variant| variant.names)
    }

    /// Its title.
    pub fn title(self) -> Text {
        with_game!(self, |variant| variant.title)
    }

    /// How many seconds its judge allows Python. Other languages get one.
    pub fn python_seconds(self) -> u64 {
        self.judge().python.seconds
    }

    /// What its judge allows a program.
    pub fn judge(self) -> Judge {
        with_game!(self, |variant| variant.judge)
    }

    /// Every N that its judge gives, in order.
    pub fn judge_sizes(self) -> Vec<usize> {
        with_game!(self, |variant: G| variant.sizes.clone().step_by(G::SIZE_STEP).collect())
    }

    /// Where the cells of a frame lie on a board of N = `size`.
    pub fn layout(self, size: usize) -> Layout {
        with_game!(self, |variant: G| Layout { words: variant.words, ..(G::DRAWING.layout)(size) })
    }

    /// Reads an input, as [`shark_core::Input::parse`] does.
    ///
    /// # Errors
    /// The first thing in the text that does not fit, with its position.
    pub fn parse(self, bytes: &[u8]) -> Result<Parsed<Case>, ParseError> {
        with_game!(self, |variant| {
            let Parsed { input, title_lines } = (variant.parse)(bytes)?;
            Ok(Parsed { input: Case::new(self, input), title_lines })
        })
    }

    /// What scores one case after another: the fast engine on `backend`. `None` if this processor
    /// lacks the back end.
    pub fn solver(self, backend: Backend) -> Option<Solver> {
        with_game!(self, |variant: G| {
            let engine = <G as Game>::Engine::with_backend(backend)?;
            let mut engine = G::engine_under(variant.rules, engine);
            Some(Box::new(move |case| engine.solve(case.input::<G>())))
        })
    }
}

/// Gives the right score of each case of one game.
pub type Solver = Box<dyn FnMut(&Case) -> u64 + Send>;

/// A valid input of some game. It displays in that game's format, and is cheap to clone.
#[derive(Clone)]
pub struct Case {
    problem: Problem,
    input: Arc<dyn Any + Send + Sync>,
}

impl Case {
    /// `input` must be the [`Game::Input`] of the problem.
    pub(crate) fn new(problem: Problem, input: impl shark_core::Input) -> Case {
        Case { problem, input: Arc::new(input) }
    }

    /// An input of the original problem of `G`.
    pub fn of<G: Game>(input: G::Input) -> Case {
        Case::new(Problem::of::<G>(), input)
    }

    /// The same input under the rules of a [sibling](Problem::siblings).
    #[must_use]
    pub fn under(&self, problem: Problem) -> Case {
        Case { problem, input: self.input.clone() }
    }

    /// The input itself.
    ///
    /// # Panics
    /// If the case's problem is no variant of `G`.
    pub fn input<G: Game>(&self) -> &G::Input {
        self.input.downcast_ref().expect("the case belongs to this game")
    }

    /// Its game.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// N.
    pub fn size(&self) -> usize {
        with_game!(self.problem, |_: G| self.input::<G>().size())
    }

    /// Roughly how many cells a plain solution visits.
    pub fn work(&self) -> usize {
        with_game!(self.problem, |_: G| G::work(self.input::<G>()))
    }

    /// Whether it costs a program little more than its start.
    pub fn is_cheap(&self) -> bool {
        self.work() <= 4000
    }

    /// What the shrinker lowers, most important first. The first number is N.
    pub fn weight(&self) -> [usize; 4] {
        with_game!(self.problem, |_: G| G::weight(self.input::<G>()))
    }

    /// Checks that the game's judge could give it.
    ///
    /// # Errors
    /// The first limit that it breaks.
    pub fn check_judge_limits(&self) -> Result<(), JudgeLimit> {
        with_game!(self.problem, |variant: G| variant
            .check_limits(self.input::<G>(), shark_core::Input::check_judge_limits))
    }

    /// Whether the game's judge could give it, worked out without the core.
    pub(crate) fn suits_the_judge(&self) -> bool {
        with_game!(self.problem, |variant: G| {
            variant.check_limits(self.input::<G>(), Fuzzed::check_limits_plainly).is_ok()
        })
    }

    /// The right score, by the fast engine.
    pub fn answer(&self) -> u64 {
        self.problem.solver(Backend::best()).expect("the best back end runs here")(self)
    }

    /// The right score, to set beside a solution's. The fast engine may acquit, but nobody is
    /// accused on its word alone.
    pub fn expected_given(&self, answer: Option<u64>) -> u64 {
        answer.filter(|&answer| answer == self.answer()).unwrap_or_else(|| self.reference_answer())
    }

    /// The right score, by the reference.
    pub fn reference_answer(&self) -> u64 {
        with_game!(self.problem, |variant: G| {
            G::reference_under(variant.rules, self.input::<G>()).solve()
        })
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Case) -> bool {
        self.problem == other.problem
            && with_game!(self.problem, |_: G| self.input::<G>() == other.input::<G>())
    }
}

impl Eq for Case {}

impl Hash for Case {
    fn hash<H: Hasher>(&self, state: &mut H) {
        with_game!(self.problem, |_: G| self.input::<G>().hash(state));
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = with_game!(self.problem, |variant: G| (variant.write)(self.input::<G>()));
        f.write_str(&text)
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.problem.name(), self.to_string())
    }
}
