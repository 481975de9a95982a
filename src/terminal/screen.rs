//! The terminal as a channel.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use async_trait::async_trait;

use super::{board, markup};
use crate::{
    chat::{Button, Choice, File, Message, Poster, Responder, Style, Undelivered, word},
    model::{ChannelId, Language, MessageId, PlayerId, Posted},
};

pub(super) struct Screen {
    channel: ChannelId,
    language: Language,
    picture: PathBuf,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Those of the last message that had any, and then those of the last board.
    buttons: [Vec<Button>; 2],
    awaited: Option<PlayerId>,
    /// While a game is being set up, only the last message counts.
    is_holding: bool,
    held: Option<Message>,
    /// A bare line may only stand in for a message that is being replaced, so it waits to be removed.
    stand_in: Option<Message>,
    has_named_picture: bool,
    is_closed: bool,
}

pub(super) fn player_name(player: PlayerId, language: Language) -> String {
    format!("{} {player}", word(language, "terminal-player"))
}

impl Screen {
    pub fn new(channel: ChannelId, language: Language, picture: PathBuf) -> Self {
        Self { channel, language, picture, state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn buttons(&self) -> Vec<Button> {
        self.state().buttons.concat()
    }

    pub fn awaited(&self) -> Option<PlayerId> {
        self.state().awaited
    }

    pub fn hold(&self) {
        self.state().is_holding = true;
    }

    /// Shows the message that was held back, or returns its text if it is a refusal.
    pub fn release(&self) -> Result<(), String> {
        self.state().is_holding = false;
        let held = self.state().held.take().unwrap_or_default();
        if held.is_private {
            return Err(markup::plain(&held.text, self.language));
        }
        self.note("terminal-welcome");
        self.show(held);
        Ok(())
    }

    /// Asks for a line, and says whether anybody is still reading.
    pub fn prompt(&self) -> bool {
        let stand_in = self.state().stand_in.take();
        stand_in.into_iter().for_each(|message| self.show(message));
        if io::stdin().is_terminal() {
            self.print("> ");
        }
        !self.state().is_closed
    }

    pub fn note(&self, key: &str) {
        self.print(&format!("{}\n", markup::plain(&word(self.language, key), self.language)));
    }

    fn print(&self, text: &str) {
        let mut output = io::stdout().lock();
        self.state().is_closed |= output.write_all(text.as_bytes()).and_then(|()| output.flush()).is_err();
    }

    fn show(&self, message: Message) {
        let mut buttons = message.rows.concat();
        buttons.retain(|button| button.style != Style::Move && button.is_enabled);
        let labels: Vec<String> = buttons.iter().map(|button| format!("[{}]", button.label)).collect();
        {
            let mut state = self.state();
            if !message.is_private && !buttons.is_empty() {
                (state.awaited, state.buttons) = (message.awaits, [Vec::new(), buttons]);
            } else if !buttons.is_empty() {
                state.buttons[0] = buttons;
            }
            if state.is_holding {
                state.held = Some(message);
                return;
            }
        }
        let mut parts: Vec<String> = message.files.iter().map(|file| self.save(file)).collect();
        parts.extend([markup::plain(&message.text, self.language), labels.join(" ")]);
        parts.retain(|part| !part.is_empty());
        self.print(&format!("\n{}\n", parts.join("\n")));
    }

    /// Saves a file, and returns what stands for it on the screen.
    fn save(&self, file: &File) -> String {
        let path = if file.diagram.is_some() { self.picture.clone() } else { self.picture.with_file_name(&file.name) };
        let is_known = file.diagram.is_some() && std::mem::replace(&mut self.state().has_named_picture, true);
        let note = match std::fs::write(&path, &file.bytes) {
            Ok(()) => (!is_known).then(|| format!("{} {}", word(self.language, "terminal-saved"), path.display())),
            Err(error) => Some(format!("{} {}: {error}", word(self.language, "terminal-not-saved"), path.display())),
        };
        note.into_iter().chain(file.diagram.as_ref().map(board::draw)).collect::<Vec<_>>().join("\n")
    }

    const fn posted(&self) -> Posted {
        Posted { channel: self.channel, message: MessageId(1), grant: None }
    }
}

#[async_trait]
impl Responder for Screen {
    async fn answer(&self, message: Message) -> Result<(), Undelivered> {
        self.show(message);
        Ok(())
    }

    async fn update(&self, message: Message) -> Result<(), Undelivered> {
        if message.is_private || !message.rows.is_empty() {
            self.show(message);
        } else {
            self.state().stand_in = Some(message);
        }
        Ok(())
    }

    async fn set_buttons(&self, _: Vec<Vec<Button>>) -> Result<(), Undelivered> {
        Err(Undelivered::Refused)
    }

    async fn remove(&self) -> Result<(), Undelivered> {
        self.state().stand_in.take().map(drop).ok_or(Undelivered::Refused)
    }

    async fn defer(&self, _: bool) -> Result<(), Undelivered> {
        Ok(())
    }

    async fn suggest(&self, _: Vec<Choice>) -> Result<(), Undelivered> {
        Err(Undelivered::Refused)
    }

    async fn last_message(&self) -> Result<Posted, Undelivered> {
        Ok(self.posted())
    }
}

/// What has been printed cannot be changed, and there are no other channels.
#[async_trait]
impl Poster for Screen {
    async fn post(&self, channel: ChannelId, message: Message, _: &str) -> Result<Posted, Undelivered> {
        (channel == self.channel).then(|| self.show(message)).map(|()| self.posted()).ok_or(Undelivered::Refused)
    }

    async fn edit(&self, _: &Posted, _: Message, _: bool) -> Result<(), Undelivered> {
        Err(Undelivered::Refused)
    }

    async fn delete(&self, _: &Posted, _: bool) -> Result<(), Undelivered> {
        Err(Undelivered::Refused)
    }

    async fn open_thread(&self, _: ChannelId, _: Option<MessageId>, _: &str) -> Result<ChannelId, Undelivered> {
        Err(Undelivered::Refused)
    }

    async fn is_gone(&self, _: ChannelId) -> bool {
        false
    }

    async fn download(&self, _: &str, _: u64) -> Result<Vec<u8>, Undelivered> {
        Err(Undelivered::Refused)
    }
}
