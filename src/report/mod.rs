//! What people read: messages, terminal reports, JSON and the page.

pub mod check;
mod finding;
pub mod input;
pub mod terminal;
