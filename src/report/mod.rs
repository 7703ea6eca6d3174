//! What people read: messages, terminal reports, JSON and the page.

pub mod check;
pub mod input;
pub mod terminal;
