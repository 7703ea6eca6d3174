//! One file with its probes.

use std::cmp::Reverse;
use std::ops::Range;

use super::File;

/// Text that goes around a span.
pub struct Wrap {
    pub span: Range<usize>,
    pub before: String,
    pub after: &'static str,
    /// The number of its change, unless it is a mark.
    pub change: Option<usize>,
}

pub struct Copy {
    pub path: String,
    pub text: String,
    /// The number of each change, and where it lies in `text`. Inner ones come first.
    changes: Vec<(usize, Range<usize>)>,
}

impl Copy {
    pub fn new(file: &File, mut wraps: Vec<Wrap>) -> Copy {
        // Outer spans open first. An empty one goes before what starts there.
        wraps.sort_by_key(|Wrap { span, .. }| (span.start, !span.is_empty(), Reverse(span.end)));
        let end = file.text.len();
        wraps.push(Wrap { span: end..end, before: String::new(), after: "", change: None });
        let mut copy = Copy { path: file.path.clone(), text: String::new(), changes: Vec::new() };
        // Each open wrap, with its start in the copy.
        let (mut done, mut open) = (0, Vec::<(&Wrap, usize)>::new());
        for wrap in &wraps {
            while let Some((closed, start)) = open.pop_if(|it| it.0.span.end <= wrap.span.start) {
                copy.text.extend([&file.text[done..closed.span.end], closed.after]);
                copy.changes.extend(closed.change.map(|change| (change, start..copy.text.len())));
                done = closed.span.end;
            }
            copy.text += &file.text[done..wrap.span.start];
            open.push((wrap, copy.text.len()));
            copy.text += &wrap.before;
            done = wrap.span.start;
        }
        copy
    }

    /// The changes that an error at an offset may be about: the innermost there, or else all on its line.
    pub fn blame(&self, offset: usize) -> Vec<usize> {
        if let Some((change, _)) = self.changes.iter().find(|(_, span)| span.contains(&offset)) {
            return vec![*change];
        }
        let start = self.text[..offset].rfind('\n').unwrap_or(0);
        let end = self.text[offset..].find('\n').map_or(self.text.len(), |length| offset + length);
        let on_line = self.changes.iter().filter(|(_, span)| span.start < end && start < span.end);
        on_line.map(|(change, _)| *change).collect()
    }
}
