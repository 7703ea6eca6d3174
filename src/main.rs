//! The `sharkfuzz` command.

fn main() {}
