//! Lessons, reviews and studies as messages. Nothing here waits or does I/O.

pub mod course;
pub mod form;
pub mod import;
pub mod lesson;
pub mod puzzle;
pub mod study;
