//! Builds and runs someone's solution.
