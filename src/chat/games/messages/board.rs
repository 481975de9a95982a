//! A game's board message.

use super::result;
use crate::{
    chat::{
        control::Control,
        message::{Button, Message, Style},
        taps::Picker,
        text,
    },
    i18n::Key,
    model::{Language, Match, Offer, Player, PlayerId, Tally, TimeControl, Timestamp},
    picture::Diagram,
    rules::{ByColor, Color, Countdown, DrawRule, Square, generator},
};

/// Long counts are shown for their last ten moves.
const SHOWN_PLIES: u32 = 20;

/// Whom a message may notify.
#[derive(Clone, Copy)]
pub enum Audience {
    Nobody,
    Awaited,
    /// The player whose clock runs, even while an offer awaits the other.
    ToMove,
    /// The awaited player, unless it is this one, who has just acted.
    Besides(PlayerId),
    /// For a board in a place that the players are not yet looking at.
    Both,
}

impl Audience {
    /// How `message` addresses the player who must act.
    pub fn address(self, message: &mut Message, player: &Player, language: Language) -> String {
        message.awaits = Some(player.id);
        let notifies = match self {
            Self::Nobody => false,
            Self::Besides(caller) => caller != player.id,
            Self::Awaited | Self::ToMove | Self::Both => true,
        };
        notifies
            .then(|| message.mention(player))
            .flatten()
            .unwrap_or_else(|| text::name(player, language))
    }
}

/// What a board shows beside the game itself.
pub struct Extras<'a> {
    pub notes: &'a [String],
    /// White's score against Black, for a game that has a result.
    pub score: Option<Tally>,
    pub audience: Audience,
    /// The squares that the player to move has tapped so far.
    pub chosen: &'a [Square],
    pub has_web_board: bool,
    pub now: Timestamp,
}

pub fn board(game: &Match, extras: &Extras<'_>) -> (Message, Option<Diagram>) {
    let mut message = Message::default();
    let language = game.language;
    let viewer = game
        .computer_color()
        .map_or(game.position().turn(), |computer| !computer);
    let preferences = game.player(viewer).preferences;
    let mut diagram = diagram(game)
        .facing(preferences.bottom(viewer))
        .theme(preferences.theme);

    let plies = game.history.moves().len();
    let mut lines = vec![heading(game)];
    lines.extend((plies - marked_plies(game)..plies).map(|ply| played(game, ply)));
    lines.extend(extras.notes.iter().cloned());
    if let Some(ending) = game.ending() {
        lines.push(result::sentence(game, ending, language));
        lines.extend(extras.score.map(|score| result::score_line(game, score)));
        lines.extend(result::rating_line(game, language));
        message.text = lines.join("\n");
        return (message.buttons(result::buttons(game)), Some(diagram));
    }
    lines.push(prompt(game, &mut message, extras.audience));
    if let Audience::Both = extras.audience {
        let other = game
            .players()
            .find(|player| Some(player.id) != message.awaits);
        let name = other.and_then(|other| message.mention(other));
        lines.extend(name.map(|name| say!(language, "board-called", name = name)));
    }
    lines.extend(clock_line(game, extras.now));
    lines.extend(counts(game, language));
    message.text = lines.join("\n");
    let actions = actions(game, extras);
    if game.is_computers_turn() {
        message = message.buttons(actions);
    } else {
        let picker = Picker::new(diagram, extras.chosen);
        message = picker.add_to(
            message,
            language,
            |path| Control::Tap {
                game: game.id,
                revision: game.revision,
                path,
            },
            actions,
        );
        diagram = picker.diagram();
    }
    (message, Some(diagram))
}

pub fn diagram(game: &Match) -> Diagram {
    Diagram::after(
        &game.history,
        game.history.moves().len(),
        marked_plies(game),
    )
}

/// The computer's answer is shown together with the move that it answers.
fn marked_plies(game: &Match) -> usize {
    let wanted = if game.computer_color() == Some(!game.position().turn()) {
        2
    } else {
        1
    };
    game.history.moves().len().min(wanted)
}

pub fn heading(game: &Match) -> String {
    let ByColor { white, black } =
        ByColor::from_fn(|color| text::name(game.player(color), game.language));
    say!(
        game.language,
        "board-heading",
        white = white,
        black = black,
        rules = text::rules_name(game.rules(), game.language)
    )
}

/// The players, with no markup.
pub fn title(game: &Match, language: Language) -> String {
    let ByColor { white, black } =
        ByColor::from_fn(|color| text::plain_name(game.player(color), language));
    say!(language, "board-title", white = white, black = black)
}

fn played(game: &Match, ply: usize) -> String {
    let before = &game.history.positions()[ply];
    let played = game.history.moves()[ply];
    let key = if played.crowns() {
        key!("board-played-and-crowned")
    } else {
        key!("board-played")
    };
    let name = text::name(game.player(before.turn()), game.language);
    say!(
        game.language,
        key,
        name = name,
        played = before.write(played),
        taken = played.captured().len()
    )
}

fn prompt(game: &Match, message: &mut Message, audience: Audience) -> String {
    let language = game.language;
    let turn = game.position().turn();
    let Some(awaited) = game.awaited() else {
        return String::new();
    };
    let mover = game.player(turn);
    let is_reminder = matches!(audience, Audience::ToMove);
    let called = audience.address(message, if is_reminder { mover } else { awaited }, language);
    let turn_line = |name| {
        say!(
            language,
            turn_key(game),
            name = name,
            color = text::color_key(turn)
        )
    };
    let Some((offer, by)) = game.offers.open() else {
        return if game.awaits_computer() {
            say!(language, "board-thinking")
        } else {
            turn_line(called)
        };
    };
    let (name, mover) = if is_reminder {
        (text::name(awaited, language), called)
    } else {
        (called, text::name(mover, language))
    };
    let offered = say!(
        language,
        offer_key(game, offer),
        name = name,
        by = text::name(game.player(by), language)
    );
    format!("{offered}\n{}", turn_line(mover))
}

pub fn turn_key(game: &Match) -> Key {
    if generator::must_capture(game.position()) {
        key!("board-turn-capture")
    } else {
        key!("board-turn")
    }
}

pub fn offer_key(game: &Match, offer: Offer) -> Key {
    match offer {
        Offer::Draw => key!("board-draw-offered"),
        Offer::Takeback if game.terms.rated && !game.offers.took_back => {
            key!("board-takeback-asked-rated")
        }
        Offer::Takeback => key!("board-takeback-asked"),
    }
}

fn clock_line(game: &Match, now: Timestamp) -> Option<String> {
    let when = text::countdown(game.deadline_if_shown(now)?);
    if game.awaits_arrival() {
        return Some(say!(game.language, "board-arrival", when = when));
    }
    let ByColor { white, black } =
        ByColor::from_fn(|color| game.time_left(color).map(text::minutes_and_seconds));
    Some(match game.terms.clock? {
        TimeControl::Game { .. } => say!(
            game.language,
            "board-clock",
            when = when,
            white = white?,
            black = black?
        ),
        TimeControl::PerMove(_) => say!(game.language, "board-deadline", when = when),
    })
}

/// The draw counts that are worth showing.
pub fn counts(game: &Match, language: Language) -> impl Iterator<Item = String> {
    let is_house_count = |count: &Countdown| count.rule() == DrawRule::EqualKings;
    let others = game
        .history
        .countdowns()
        .filter(|count| !is_house_count(count) && count.plies_left() <= SHOWN_PLIES);
    let shown = game
        .history
        .countdowns()
        .find(is_house_count)
        .into_iter()
        .chain(others.min_by_key(|count| count.plies_left()));
    shown.map(move |count| {
        let key = match count.rule() {
            // Each player sees the explanation on their first turn under it.
            DrawRule::EqualKings if count.plies() < 2 => key!("count-equal-kings-starts"),
            DrawRule::EqualKings => key!("count-equal-kings"),
            DrawRule::KingMoves => key!("count-king-moves"),
            DrawRule::Ending | DrawRule::Repetition => key!("count-ending"),
        };
        say!(
            language,
            key,
            left = count.plies_left().div_ceil(2),
            limit = count.limit()
        )
    })
}

/// The row under the moves, with Resign at its far end.
fn actions(game: &Match, extras: &Extras<'_>) -> Vec<Button> {
    let id = game.id;
    let button = |key: Key, control| Button::new(say!(game.language, key), &control);
    let mut actions = Vec::new();
    match game.computer_color() {
        None if extras.chosen.is_empty() => {
            actions.push(button(key!("button-my-side"), Control::MySide(id)))
        }
        Some(_) if !game.awaits_computer() => {
            actions.push(button(key!("button-hint"), Control::Hint(id)))
        }
        _ => {}
    }
    if extras.has_web_board && extras.chosen.is_empty() {
        actions.push(button(key!("button-open-board"), Control::OpenBoard(id)));
    }
    if let Some((offer, _)) = game.offers.open() {
        let [yes, no] = match offer {
            Offer::Draw => [key!("button-accept-draw"), key!("button-decline-draw")],
            Offer::Takeback => [
                key!("button-accept-takeback"),
                key!("button-decline-takeback"),
            ],
        };
        actions.push(
            button(
                yes,
                Control::Agree {
                    game: id,
                    offer,
                    revision: game.revision,
                },
            )
            .style(Style::Yes),
        );
        actions.push(button(no, Control::Refuse { game: id, offer }));
    } else {
        let can_take_back =
            |color| game.player(color).id.is_member() && game.plies_to_take_back(color).is_some();
        if Color::ALL.into_iter().any(can_take_back) {
            actions.push(button(
                key!("button-takeback"),
                Control::Offer {
                    game: id,
                    offer: Offer::Takeback,
                },
            ));
        }
        actions.push(button(
            key!("button-draw"),
            Control::Offer {
                game: id,
                offer: Offer::Draw,
            },
        ));
    }
    actions.push(button(key!("button-resign"), Control::Resign(id)).style(Style::Danger));
    actions
}
