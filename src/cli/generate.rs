//! `sharkfuzz gen`.

use anyhow::{Context, Error, Result, bail};
use shark_harness::lang::{Lang, tr};
use shark_harness::{Case, Dice, Problem, fresh_seed};

use crate::view::terminal::{note, print};

/// The search for an event ends after this much [work](Case::work), which takes a second or two.
const MOST_WORK: usize = 100_000_000;
/// Making and playing a case costs as much as this, however small it is.
const LEAST_WORK: usize = 2000;

/// Print one input that the judge could give
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  sharkfuzz gen school --seed 7\n  sharkfuzz gen blizzard --family deep-chain --size 49\n  sharkfuzz gen blizzard --event emptied-by-chain"
)]
pub struct Args {
    /// The game
    #[arg(value_parser = super::game_parser())]
    pub game: Problem,
    /// The same seed gives the same input [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The kind of input; a wrong name lists them [default: any]
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    /// An edge case that its game must reach; a wrong name lists them
    #[arg(long, value_name = "NAME")]
    event: Option<String>,
    /// The side of the board [default: one that suits the family]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
}

pub fn generate(args: &Args, lang: Lang) -> Result<()> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let (families, sizes) = (args.game.families(), args.game.judge_sizes());
    let family = args.family.as_ref().map(|name| {
        families.iter().position(|family| family == name).with_context(|| {
            let names = families.join(", ");
            tr!(
                lang,
                "there is no family `{name}`; choose from {names}",
                "`{name}` 유형은 없습니다. 다음 중에서 고르세요: {names}"
            )
        })
    });
    let family = family.transpose()?;
    if let Some(size) = args.size.filter(|size| !sizes.contains(size)) {
        let sizes = format!("{}, {}, …, {}", sizes[0], sizes[1], sizes[sizes.len() - 1]);
        bail!(tr!(
            lang,
            "the judge never gives N = {size}; choose from {sizes}",
            "N = {size}인 채점 데이터는 없습니다. {sizes} 중에서 고르세요"
        ));
    }
    let input = |index| {
        let mut dice = Dice::seeded(seed, index);
        let family = family.unwrap_or_else(|| dice.below(families.len()));
        args.game.generate(&mut dice, family, args.size)
    };
    let input = match &args.event {
        None => input(0),
        Some(name) => reaching(args.game, name, (0..).map(input), lang)?,
    };
    if args.seed.is_none() {
        note(&tr!(lang, "seed {seed}", "시드 {seed}"));
    }
    Ok(print(&input.to_string())?)
}

/// Of the first few that reach an event, the one that is easiest to follow by hand.
fn reaching(
    game: Problem,
    name: &str,
    inputs: impl Iterator<Item = Case>,
    lang: Lang,
) -> Result<Case> {
    const FEW: usize = 8;
    let (event, mut work, mut tries) = (game.event(name, lang).map_err(Error::msg)?, 0, 0);
    let affordable = inputs.take_while(|input| {
        (work, tries) = (work + input.work() + LEAST_WORK, tries + 1);
        work < MOST_WORK
    });
    let lightest =
        affordable.filter(|input| input.reaches(event)).take(FEW).min_by_key(Case::weight);
    lightest.with_context(|| {
        tr!(
            lang,
            "none of {tries} inputs reached `{name}`; try without --family and --size, or another seed",
            "입력 {tries}개 중 `{name}` 이벤트에 도달한 것이 없습니다. --family와 --size를 빼거나 다른 시드로 해 보세요"
        )
    })
}
