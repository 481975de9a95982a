//! A game's board message.

use super::taps;
use crate::{
    chat::{
        control::Control,
        message::{Button, Message, Style},
        text,
    },
    i18n::Key,
    model::{
        Ending, Language, Match, Offer, Player, PlayerId, Reason, Tally, TimeControl, Timestamp,
    },
    picture::Diagram,
    rules::{Color, Countdown, DrawRule, Outcome, Square},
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
            Self::Besides(actor) => actor != player.id,
            Self::Awaited | Self::ToMove | Self::Both => true,
        };
        notifies
            .then(|| message.mention(player))
            .flatten()
            .unwrap_or_else(|| text::name(player, language))
    }
}

pub fn board(
    game: &Match,
    notes: &[String],
    score: Option<Tally>,
    audience: Audience,
    now: Timestamp,
) -> (Message, Option<Diagram>) {
    let mut message = Message::default();
    let language = game.language;
    let mut lines = vec![heading(game)];
    lines.extend(
        (game.history.moves().len() - marked_plies(game)..game.history.moves().len())
            .map(|ply| played(game, ply)),
    );
    lines.extend(notes.iter().cloned());
    if let Some(ending) = game.ending() {
        lines.push(result(game, ending, language));
        lines.extend(score.map(|score| score_line(game, score)));
        lines.extend(rating_line(game));
        message = message.buttons(afterwards(game));
    } else {
        lines.push(prompt(game, &mut message, audience));
        if let Audience::Both = audience {
            let other = game
                .players()
                .find(|player| Some(player.id) != message.awaits);
            lines.extend(
                other
                    .and_then(|other| message.mention(other))
                    .map(|name| say!(language, "board-called", name = name)),
            );
        }
        lines.extend(clock_line(game, now));
        lines.extend(counts(game));
        message.rows = controls(game, &[]);
    }
    let viewer = game
        .computer_color()
        .map_or(game.position().turn(), |computer| !computer);
    let preferences = game.player(viewer).preferences;
    let diagram = diagram(game)
        .facing(preferences.bottom(viewer))
        .theme(preferences.theme);
    (
        Message {
            text: lines.join("\n"),
            ..message
        },
        Some(diagram),
    )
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
    let [white, black] = Color::ALL.map(|color| text::name(game.player(color), game.language));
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
    let [white, black] = Color::ALL.map(|color| text::plain_name(game.player(color), language));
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
    let must_capture = game
        .position()
        .legal_moves()
        .first()
        .is_some_and(|legal| legal.is_capture());
    let turn_line = |name| {
        say!(
            language,
            if must_capture {
                key!("board-turn-capture")
            } else {
                key!("board-turn")
            },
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
    let key = match offer {
        Offer::Draw => key!("board-draw-offered"),
        Offer::Takeback => key!("board-takeback-asked"),
    };
    let (name, mover) = if is_reminder {
        (text::name(awaited, language), called)
    } else {
        (called, text::name(mover, language))
    };
    let offered = say!(
        language,
        key,
        name = name,
        by = text::name(game.player(by), language)
    );
    format!("{offered}\n{}", turn_line(mover))
}

fn clock_line(game: &Match, now: Timestamp) -> Option<String> {
    let when = text::countdown(game.deadline_if_shown(now)?);
    if game.awaits_arrival() {
        return Some(say!(game.language, "board-arrival", when = when));
    }
    let [white, black] =
        Color::ALL.map(|color| game.time_left(color).map(text::minutes_and_seconds));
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

fn counts(game: &Match) -> impl Iterator<Item = String> {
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
    shown.map(|count| {
        let key = match count.rule() {
            // Each player sees the explanation on their first turn under it.
            DrawRule::EqualKings if count.plies() < 2 => key!("count-equal-kings-starts"),
            DrawRule::EqualKings => key!("count-equal-kings"),
            DrawRule::KingMoves => key!("count-king-moves"),
            DrawRule::Ending | DrawRule::Repetition => key!("count-ending"),
        };
        say!(
            game.language,
            key,
            left = count.plies_left().div_ceil(2),
            limit = count.limit()
        )
    })
}

/// The moves, and under them a row that never holds one, with Resign at its far end.
pub fn controls(game: &Match, chosen: &[Square]) -> Vec<Vec<Button>> {
    let language = game.language;
    let id = game.id;
    let position = game.position();
    let button = |key: Key, control| Button::new(say!(language, key), &control);
    let tap = |path| Control::Tap(id, game.revision, path);
    let mut actions = Vec::from_iter(taps::back(
        position,
        chosen,
        say!(language, "button-back"),
        tap,
    ));
    if chosen.is_empty() && game.computer_color().is_none() {
        actions.push(button(key!("button-my-side"), Control::MySide(id)));
    }
    if let Some((offer, _)) = game.offers.open() {
        let [yes, no] = match offer {
            Offer::Draw => [key!("button-accept-draw"), key!("button-decline-draw")],
            Offer::Takeback => [
                key!("button-accept-takeback"),
                key!("button-decline-takeback"),
            ],
        };
        actions.push(button(yes, Control::Agree(id, offer, game.revision)).style(Style::Yes));
        actions.push(button(no, Control::Refuse(id, offer)));
    } else {
        actions.push(
            button(key!("button-takeback"), Control::Offer(id, Offer::Takeback))
                .enabled_if(!game.history.moves().is_empty()),
        );
        actions.push(button(key!("button-draw"), Control::Offer(id, Offer::Draw)));
    }
    actions.push(button(key!("button-resign"), Control::Resign(id)).style(Style::Danger));
    let moves = if game.computer_color() == Some(position.turn()) {
        Vec::new()
    } else {
        taps::buttons(position, chosen, tap)
    };
    Message::default().buttons(moves).buttons(actions).rows
}

fn afterwards(game: &Match) -> Vec<Button> {
    let rematch = Button::new(
        say!(game.language, "button-rematch"),
        &Control::Rematch(game.id),
    )
    .style(Style::Yes);
    game.terms
        .tournament
        .is_none()
        .then_some(rematch)
        .into_iter()
        .chain(look_back_buttons(game, game.language))
        .collect()
}

/// The buttons that look back on a finished game.
pub fn look_back_buttons(game: &Match, language: Language) -> Vec<Button> {
    let buttons = [
        (key!("button-replay"), Control::Replay(game.id)),
        (key!("button-review"), Control::Review(game.id)),
    ];
    let buttons = buttons
        .into_iter()
        .filter(|_| !game.history.moves().is_empty());
    buttons
        .map(|(key, control)| Button::new(say!(language, key), &control))
        .collect()
}

pub fn result(game: &Match, ending: Ending, language: Language) -> String {
    if let (Reason::DrawRule, Some(Outcome::Drawn(rule))) = (ending.reason, game.history.outcome())
    {
        let key = match rule {
            DrawRule::EqualKings => key!("ending-equal-kings"),
            DrawRule::KingMoves => key!("ending-king-moves"),
            DrawRule::Ending => key!("ending-few-pieces"),
            DrawRule::Repetition => key!("ending-repetition"),
        };
        let limit = game
            .history
            .countdowns()
            .find(|count| count.plies_left() == 0)
            .map_or(0, Countdown::limit);
        return say!(language, key, limit = limit);
    }
    let winner = ending.winner.unwrap_or(Color::White);
    let [winner, loser] = [winner, !winner].map(|color| text::name(game.player(color), language));
    say!(
        language,
        Key::built(format!("ending-{}", <&str>::from(ending.reason))),
        winner = winner,
        loser = loser
    )
}

fn score_line(game: &Match, score: Tally) -> String {
    let [white, black] = Color::ALL.map(|color| text::name(game.player(color), game.language));
    let [ours, theirs] =
        [score.wins, score.losses].map(|wins| text::points(2 * wins + score.draws));
    say!(
        game.language,
        "board-score",
        white = white,
        black = black,
        score = format!("{ours} – {theirs}")
    )
}

fn rating_line(game: &Match) -> Option<String> {
    let changes = game.rating_changes()?;
    let [white, black] = Color::ALL.map(|color| {
        let change = changes[color.index()];
        format!(
            "{} {} ({:+})",
            text::name(game.player(color), game.language),
            change.after,
            change.after - change.before
        )
    });
    Some(say!(
        game.language,
        "board-ratings",
        white = white,
        black = black
    ))
}
