//! What people read: messages, terminal reports, JSON and the page.

pub mod check;
mod finding;
pub mod input;
pub mod page;
pub mod terminal;
pub mod trace;
