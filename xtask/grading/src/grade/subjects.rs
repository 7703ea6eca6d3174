//! The programs that are graded, each with what is known to be wrong in it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use shark_harness::{Dice, Problem};

use crate::mutations::{Mutation, mutations};
use crate::programs::{Program, programs};

#[derive(Clone)]
pub struct Subject {
    pub program: Program,
    pub truth: Truth,
    /// The faulty lines, as far as they are known.
    pub lines: Vec<usize>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Truth {
    Right,
    /// It has these faults, or one that the catalogue lacks.
    Planted(Vec<String>),
    /// It may be right, or fail in any way. Only a wrong answer counts.
    Mutant,
    /// It is wrong, and may be so in more lines than are known.
    Labelled,
}

impl Subject {
    pub fn label(&self) -> String {
        let truth = match &self.truth {
            Truth::Right => "(right)".to_owned(),
            Truth::Planted(faults) if faults.is_empty() => "(uncatalogued)".to_owned(),
            Truth::Planted(faults) => faults.join("+"),
            Truth::Mutant | Truth::Labelled => format!("{:?}", self.lines),
        };
        format!("{}/{} {truth}", self.program.game.name(), self.program.name())
    }
}

/// The right programs of tests/solutions, and the edits of them in its edits.json.
pub fn listed() -> Result<Vec<Subject>> {
    let rights = programs(&["tests/solutions"])?;
    let right = |program: &Program| Subject {
        program: program.clone(),
        truth: Truth::Right,
        lines: Vec::new(),
    };
    let mut subjects: Vec<Subject> = rights.iter().map(right).collect();
    for edit in serde_json::from_slice::<Vec<Value>>(&fs::read("tests/solutions/edits.json")?)? {
        let [game, base, find, replace] =
            ["game", "base", "find", "replace"].map(|key| edit[key].as_str().unwrap_or_default());
        let right = rights.iter().find(|it| it.game.name() == game && it.name() == base);
        let right = right.with_context(|| format!("there is no {game}/{base}"))?;
        let parts: Vec<&str> = right.text.split(find).collect();
        ensure!(parts.len() == 2, "{game}/{base} must hold this once:\n{find}");
        let first = parts[0].split('\n').count();
        subjects.push(Subject {
            program: Program { text: parts.join(replace), ..right.clone() },
            truth: Truth::Planted(super::names(&edit["faults"])),
            lines: (first..first + replace.split('\n').count()).collect(),
        });
    }
    Ok(subjects)
}

/// Each line of the file has a game, a path from that file's folder, and the faulty lines, between tabs.
pub fn labelled(file: &Path) -> Result<Vec<Subject>> {
    let subject = |row: &str| {
        let [game, path, lines] = row.split('\t').collect::<Vec<_>>()[..] else { return Ok(None) };
        let game = Problem::named(game).with_context(|| format!("{game} is no game"))?;
        let lines = lines.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        Ok::<_, anyhow::Error>(Some(Subject {
            program: Program::read(game, file.with_file_name("").join(path))?,
            truth: Truth::Labelled,
            lines,
        }))
    };
    fs::read_to_string(file)?
        .lines()
        .map(|row| subject(row)?.with_context(|| format!("{row:?} lacks a field")))
        .collect()
}

/// Changes of so many lines each, drawn line first, until the program has no more.
pub fn mutants(
    program: &Program,
    changes: usize,
    mut dice: Dice,
) -> Result<impl Iterator<Item = Subject>> {
    let all = mutations(&program.path, &program.text)?;
    let mut pool: Vec<Vec<Mutation>> =
        all.chunk_by(|a, b| a.line == b.line).map(<[_]>::to_vec).collect();
    Ok(std::iter::from_fn(move || {
        let mut chosen: Vec<Mutation> = Vec::new();
        while chosen.len() < changes {
            pool.retain(|of_line| !of_line.is_empty());
            let line = (!pool.is_empty()).then(|| dice.below(pool.len()))?;
            let index = dice.below(pool[line].len());
            let mutation = pool[line].swap_remove(index);
            chosen
                .extend(chosen.iter().all(|other| other.line != mutation.line).then_some(mutation));
        }
        // The last goes in first, so that the others keep their places.
        chosen.sort_by_key(|mutation| mutation.line);
        let text = chosen
            .iter()
            .rev()
            .fold(program.text.clone(), |text, mutation| mutation.applied(&text));
        Some(Subject {
            program: Program { text, ..program.clone() },
            truth: Truth::Mutant,
            lines: chosen.iter().map(|it| it.line).collect(),
        })
    }))
}
