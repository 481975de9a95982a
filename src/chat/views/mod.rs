//! Values as messages. Nothing here waits or does I/O.

pub mod board;
pub mod challenge;
pub mod lesson;
pub mod paging;
pub mod refusal;
pub mod review;
pub mod taps;
pub mod tournament;

#[cfg(test)]
mod tests;
