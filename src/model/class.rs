//! What kind of request something is. Each command, control and page action states its own.

/// The club's gate applies the checks that go with each class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Even a barred member may ask: for help, or to be forgotten.
    Open,
    /// Only the asker sees the answer. It takes a short search at most.
    Private,
    /// It acts on a game or a tournament that exists.
    Play,
    /// It begins a game, or proposes one.
    Start,
    /// The whole channel sees the answer.
    Post,
    /// It takes a long search, an animation or a large file.
    Costly,
    /// Only a server's manager may ask. A bar does not stop them, or they could not lift it.
    Manage,
}
