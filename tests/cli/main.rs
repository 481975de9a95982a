//! The subcommands that need no Discord, through the real binary.
#![cfg(test)]

#[path = "../support/home.rs"]
mod home;

mod hub;
mod pdn;
mod play;
mod shared_files;
mod tools;
