//! Takes a value apart into the numbers, rows and tables that might hold a board or a score.

use std::iter::repeat_n;
use std::rc::Rc;

use super::log::Value;

/// Stands for whatever is no number.
pub const BLANK: i32 = i32::MIN;
/// The most items of a tuple, or of a stack of buffers.
const FEW: usize = 4;
/// No judge's board has a longer line.
const LONGEST: usize = 5000;

/// A part of a variable, such as `self.grid`, taken in one way.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Facet {
    pub path: Rc<str>,
    form: Form,
}

impl Facet {
    /// The last name in its path, by which statements refer to it.
    pub fn name(&self) -> &str {
        self.path.rsplit('.').next().and_then(|part| part.split('[').next()).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Form {
    Number,
    Row,
    Table,
    /// Each row is a run, as a list of its marbles.
    Joined,
    /// This item of each row.
    Column(usize),
    /// Each row is a run, with its length and its colour at these places.
    Runs(usize, usize),
    /// This item of each cell of a table.
    Layer(usize),
}

#[derive(PartialEq, Eq, Hash)]
pub enum Shape {
    Number(i32),
    Row(Vec<i32>),
    Table(Vec<Vec<i32>>),
}

impl Shape {
    pub fn number(&self) -> Option<i32> {
        if let Shape::Number(number) = self { Some(*number) } else { None }
    }

    pub fn row(&self) -> Option<&[i32]> {
        if let Shape::Row(row) = self { Some(row) } else { None }
    }
}

pub fn facets(name: &str, value: &Value) -> Vec<(Facet, Shape)> {
    let mut found = Vec::new();
    take_apart(name, value, &mut found);
    found
}

fn take_apart(path: &str, value: &Value, found: &mut Vec<(Facet, Shape)>) {
    let shapes = match value {
        Value::Number(number) => vec![(Form::Number, Shape::Number(*number))],
        Value::Other => Vec::new(),
        Value::Record(fields) => {
            for (name, field) in fields {
                take_apart(&format!("{path}.{name}"), field, found);
            }
            Vec::new()
        }
        Value::List(items) => {
            if items.len() <= FEW && items.iter().any(is_compound) {
                for (index, item) in items.iter().enumerate() {
                    take_apart(&format!("{path}[{index}]"), item, found);
                }
            }
            of_list(&items.iter().collect::<Vec<_>>())
        }
        Value::Map(entries) => of_map(entries),
    };
    let path: Rc<str> = path.into();
    let facet = |(form, shape)| (Facet { path: path.clone(), form }, shape);
    found.extend(shapes.into_iter().map(facet));
}

fn is_compound(value: &Value) -> bool {
    !matches!(value, Value::Number(_) | Value::Other)
}

fn number(value: &Value) -> i32 {
    if let Value::Number(number) = value { *number } else { BLANK }
}

/// The numbers in a value, in order.
fn flat(value: &Value) -> Vec<i32> {
    match value {
        Value::List(items) => items.iter().flat_map(flat).collect(),
        Value::Record(fields) => fields.iter().flat_map(|(_, field)| flat(field)).collect(),
        _ => vec![number(value)],
    }
}

fn at(row: &[i32], index: usize) -> i32 {
    row.get(index).copied().unwrap_or(BLANK)
}

fn of_list(items: &[&Value]) -> Vec<(Form, Shape)> {
    let mut shapes = Vec::new();
    // An empty list is an empty board in every form.
    if !items.iter().any(|item| is_compound(item)) {
        shapes.push((Form::Row, Shape::Row(items.iter().map(|item| number(item)).collect())));
        if !items.is_empty() {
            return shapes;
        }
    }
    let cells_of = |row: &&Value| match row {
        Value::List(cells) if cells.iter().any(is_compound) => {
            Some(cells.iter().map(flat).collect::<Vec<_>>())
        }
        _ => None,
    };
    if items.iter().any(|row| cells_of(row).is_some()) {
        let cells: Vec<_> = items.iter().map(|row| cells_of(row).unwrap_or_default()).collect();
        let layer = |layer| {
            let row = |row: &Vec<Vec<i32>>| row.iter().map(|cell| at(cell, layer)).collect();
            (Form::Layer(layer), Shape::Table(cells.iter().map(row).collect()))
        };
        return (0..FEW).map(layer).collect();
    }

    let rows: Vec<Vec<i32>> = items.iter().map(|row| flat(row)).collect();
    if rows.iter().all(|row| row.iter().all(|&marble| marble == row[0])) {
        shapes.push((Form::Joined, Shape::Row(rows.concat())));
    }
    if rows.iter().all(|row| row.len() <= FEW + 1) {
        let width = rows.iter().map(Vec::len).max().unwrap_or(FEW);
        for first in 0..width {
            let column = rows.iter().map(|row| at(row, first)).collect();
            shapes.push((Form::Column(first), Shape::Row(column)));
            for second in (0..width.min(3)).filter(|&second| second != first && first < 3) {
                let length = |row: &Vec<i32>| usize::try_from(at(row, first)).unwrap_or(0);
                let line = rows.iter().flat_map(|row| repeat_n(at(row, second), length(row)));
                shapes.push((Form::Runs(first, second), Shape::Row(line.take(LONGEST).collect())));
            }
        }
    }
    shapes.push((Form::Table, Shape::Table(rows)));
    shapes
}

/// A map from places is a row or a table with holes.
fn of_map(entries: &[(Value, Value)]) -> Vec<(Form, Shape)> {
    let (mut row, mut table): (Vec<&Value>, Vec<Vec<i32>>) = (Vec::new(), Vec::new());
    let place = |key: i32, end: usize| usize::try_from(key).ok().filter(|&key| key < end);
    for (key, value) in entries {
        match flat(key)[..] {
            [index] => {
                if let Some(index) = place(index, LONGEST) {
                    *grown(&mut row, index, &Value::Other) = value;
                }
            }
            [y, x] => {
                if let Some((y, x)) = place(y, 64).zip(place(x, 64)) {
                    *grown(grown(&mut table, y, Vec::new()), x, BLANK) = number(value);
                }
            }
            _ => {}
        }
    }
    if table.is_empty() { of_list(&row) } else { vec![(Form::Table, Shape::Table(table))] }
}

fn grown<T: Clone>(items: &mut Vec<T>, index: usize, filler: T) -> &mut T {
    items.resize(items.len().max(index + 1), filler);
    &mut items[index]
}
