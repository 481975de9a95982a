//! Commands, buttons and messages, whatever they come through.
//!
//! Start at `router`, which sends each [`Request`] to one of the `handlers`. They call the club, and
//! turn what it returns into a [`Message`] with the `views`. A game's board goes out through the
//! `publisher`. `delivery` has the two traits that a front end implements.

mod commands;
mod context;
mod control;
mod delivery;
mod error;
mod handlers;
mod message;
pub mod options;
mod painter;
mod publisher;
mod request;
mod router;
mod service;
pub mod text;
pub mod views;

pub use self::{
    commands::Command,
    delivery::{Access, Deferral, Poster, Responder, Sent, Undelivered},
    error::ChatError,
    handlers::{
        announcing::advance as advance_tournament, puzzle::post_daily as post_daily_puzzle,
    },
    message::{Button, Choice, File, Message, Style, Visibility},
    request::{Action, ChannelPermissions, Clicked, Options, Permission, Request, Value},
    service::Chat,
    text::{choice_label, choice_name},
    views::{refusal::refuse, review::comment as comment_on_mistake},
};
pub use handlers::roles::update_roles;
