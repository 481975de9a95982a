//! Challenges, boards and results as messages. Nothing here waits or does I/O.

pub mod board;
