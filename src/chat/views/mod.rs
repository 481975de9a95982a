//! Values as messages. Nothing here waits or does I/O.

pub mod board;
pub mod challenge;
pub mod course;
pub mod final_table;
pub mod import;
pub mod lesson;
pub mod organising;
pub mod paging;
pub mod refusal;
pub mod result;
pub mod review;
pub mod round;
pub mod stepper;
pub mod study;
pub mod taps;
pub mod tournament;

#[cfg(test)]
mod tests;
