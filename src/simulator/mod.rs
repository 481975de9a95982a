//! A whole server on virtual time: the real bot, behind a fake Discord and fake pages, driven by one seed.
//!
//! Start at `run`, which takes one step after another. `members`, `browsing` and `faults` are the steps.
//! `witness` notes what people were really shown, and `checks` holds the stored games against that.

mod bot;
mod browsing;
mod checks;
mod discord;
mod faults;
mod members;
mod page;
mod poster;
mod requests;
mod responder;
mod run;
mod story;
mod tests;
mod time;
mod witness;
mod world;
