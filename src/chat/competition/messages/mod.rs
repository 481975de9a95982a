//! Tournaments as messages. Nothing here waits or does I/O.

pub mod final_table;
pub mod organising;
pub mod round;
pub mod tournament;
