//! What each command and each button does. `router` picks the handler.

pub mod announcing;
pub mod archive;
pub mod challenge;
pub mod course;
pub mod forget;
pub mod games;
pub mod help;
pub mod hint;
pub mod manage;
pub mod mistakes;
pub mod play;
pub mod presenting;
pub mod puzzle;
pub mod replay;
pub mod review;
pub mod roles;
pub mod settings;
pub mod study;
pub mod study_sources;
pub mod suggestions;
pub mod tournament;
