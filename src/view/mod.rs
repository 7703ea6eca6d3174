//! What people read: messages, terminal reports, JSON and the page.

mod check;
mod finding;
pub mod input;
pub mod json;
pub mod page;
pub mod place;
pub mod program;
pub mod report;
pub mod table;
pub mod terminal;
pub mod trace;
