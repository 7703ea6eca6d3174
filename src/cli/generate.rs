//! `sharkfuzz gen`.

use anyhow::{Context, Result, bail};
use shark_harness::Problem;
use shark_harness::lang::{Lang, tr};
use shark_harness::{Dice, fresh_seed};

use crate::view::terminal::{note, print};

/// Print one input that the judge could give
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  sharkfuzz gen school --seed 7\n  sharkfuzz gen blizzard --family deep-chain --size 49"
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
    /// The side of the board [default: one that suits the family]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
}

pub fn generate(args: &Args, lang: Lang) -> Result<()> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let mut dice = Dice::seeded(seed, 0);
    let (families, sizes) = (args.game.families(), args.game.judge_sizes());
    let family = match &args.family {
        None => dice.below(families.len()),
        Some(name) => families.iter().position(|family| family == name).with_context(|| {
            let names = families.join(", ");
            tr!(
                lang,
                "there is no family `{name}`; choose from {names}",
                "`{name}` 유형은 없습니다. 다음 중에서 고르세요: {names}"
            )
        })?,
    };
    if let Some(size) = args.size.filter(|size| !sizes.contains(size)) {
        let sizes = format!("{}, {}, …, {}", sizes[0], sizes[1], sizes[sizes.len() - 1]);
        bail!(tr!(
            lang,
            "the judge never gives N = {size}; choose from {sizes}",
            "N = {size}인 채점 데이터는 없습니다. {sizes} 중에서 고르세요"
        ));
    }
    let input = args.game.generate(&mut dice, family, args.size);
    if args.seed.is_none() {
        note(&tr!(lang, "seed {seed}", "시드 {seed}"));
    }
    Ok(print(&input.to_string())?)
}
