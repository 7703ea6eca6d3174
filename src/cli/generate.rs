//! `sharkfuzz gen`.

use anyhow::{Context, Result, bail};
use shark_harness::cases::{Dice, fresh_seed};
use shark_harness::game::Game;
use shark_harness::lang::{Lang, tr};

use crate::Problem;
use crate::view::terminal::{note, print};

/// Print one input that the judge could give
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  sharkfuzz gen school --seed 7\n  sharkfuzz gen blizzard --family deep-chain --size 49"
)]
pub struct Args {
    /// The game
    pub game: Problem,
    /// The same seed gives the same input [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The kind of input; a wrong name lists them [default: any]
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    /// The side of the board [default: one that suits the family]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
}

pub fn generate<G: Game>(args: &Args, lang: Lang) -> Result<()> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let mut dice = Dice::seeded(seed, 0);
    let family = match &args.family {
        None => &G::FAMILIES[dice.below(G::FAMILIES.len())],
        Some(name) => G::FAMILIES.iter().find(|family| family.name == name).with_context(|| {
            let names = G::FAMILIES.iter().map(|family| family.name).collect::<Vec<_>>().join(", ");
            tr!(
                lang,
                "there is no family `{name}`; choose from {names}",
                "`{name}` 유형은 없습니다. 다음 중에서 고르세요: {names}"
            )
        })?,
    };
    let input = match args.size {
        None => family.case(&mut dice),
        Some(size) if G::judge_sizes().any(|valid| valid == size) => {
            (family.build)(&mut dice, size)
        }
        Some(size) => {
            let (first, last) = G::JUDGE_SIZES.into_inner();
            let sizes = format!("{first}, {}, …, {last}", first + G::SIZE_STEP);
            bail!(tr!(
                lang,
                "the judge never gives N = {size}; choose from {sizes}",
                "N = {size}인 채점 데이터는 없습니다. {sizes} 중에서 고르세요"
            ));
        }
    };
    if args.seed.is_none() {
        note(&tr!(lang, "seed {seed}", "시드 {seed}"));
    }
    Ok(print(&input.to_string())?)
}
