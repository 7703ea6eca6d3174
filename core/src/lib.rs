//! Bit-parallel engines for both games.
