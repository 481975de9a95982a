//! A game's board message.

use super::taps;
use crate::{
    chat::{Button, Message, Style, control::Control, text},
    model::{Clock, Ending, Language, Moment, Offer, Player, PlayerId, Reason, Table, Tally},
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
        notifies.then(|| message.call_on(player)).flatten().unwrap_or_else(|| text::name(player, language))
    }
}

pub fn board(
    table: &Table,
    notes: &[String],
    score: Option<Tally>,
    audience: Audience,
    now: Moment,
) -> (Message, Option<Diagram>) {
    let (mut message, language) = (Message::default(), table.language);
    let mut lines = vec![heading(table)];
    lines.extend(
        (table.game.moves().len() - marked_plies(table)..table.game.moves().len()).map(|ply| played(table, ply)),
    );
    lines.extend(notes.iter().cloned());
    if let Some(ending) = table.ending {
        lines.push(result(table, ending, language));
        lines.extend(score.map(|score| score_line(table, score)));
        lines.extend(rating_line(table));
        message = message.buttons(afterwards(table));
    } else {
        lines.push(prompt(table, &mut message, audience));
        if let Audience::Both = audience {
            let other = table.players().find(|player| Some(player.id) != message.awaits);
            lines.extend(
                other.and_then(|other| message.call_on(other)).map(|name| say!(language, "board-called", name = name)),
            );
        }
        lines.extend(clock_line(table, now));
        lines.extend(counts(table));
        message.rows = controls(table, &[]);
    }
    let viewer = table.computer_color().map_or(table.position().turn(), |computer| !computer);
    let preferences = table.player(viewer).preferences;
    let diagram = diagram(table).facing(preferences.bottom(viewer)).theme(preferences.theme);
    (Message { text: lines.join("\n"), ..message }, Some(diagram))
}

pub fn diagram(table: &Table) -> Diagram {
    Diagram::after(&table.game, table.game.moves().len(), marked_plies(table))
}

/// The computer's answer is shown together with the move that it answers.
fn marked_plies(table: &Table) -> usize {
    let wanted = if table.computer_color() == Some(!table.position().turn()) { 2 } else { 1 };
    table.game.moves().len().min(wanted)
}

pub fn heading(table: &Table) -> String {
    let [white, black] = Color::ALL.map(|color| text::name(table.player(color), table.language));
    say!(
        table.language,
        "board-heading",
        white = white,
        black = black,
        rules = text::rules_name(table.rules(), table.language)
    )
}

/// The players, with no markup.
pub fn title(table: &Table, language: Language) -> String {
    let [white, black] = Color::ALL.map(|color| text::plain_name(table.player(color), language));
    say!(language, "board-title", white = white, black = black)
}

fn played(table: &Table, ply: usize) -> String {
    let (before, played) = (&table.game.positions()[ply], table.game.moves()[ply]);
    let key = if played.crowns() { "board-played-and-crowned" } else { "board-played" };
    let name = text::name(table.player(before.turn()), table.language);
    say!(table.language, key, name = name, played = before.write(played), taken = played.captured().len())
}

fn prompt(table: &Table, message: &mut Message, audience: Audience) -> String {
    let (language, turn) = (table.language, table.position().turn());
    let Some(awaited) = table.awaited() else { return String::new() };
    let mover = table.player(turn);
    let is_reminder = matches!(audience, Audience::ToMove);
    let called = audience.address(message, if is_reminder { mover } else { awaited }, language);
    let must_capture = table.position().legal_moves().first().is_some_and(|legal| legal.is_capture());
    let turn_line = |name| {
        say!(
            language,
            if must_capture { "board-turn-capture" } else { "board-turn" },
            name = name,
            color = text::color_key(turn)
        )
    };
    let Some((offer, by)) = table.offers.open() else {
        return if table.awaits_computer() { say!(language, "board-thinking") } else { turn_line(called) };
    };
    let key = match offer {
        Offer::Draw => "board-draw-offered",
        Offer::Takeback => "board-takeback-asked",
    };
    let (name, mover) =
        if is_reminder { (text::name(awaited, language), called) } else { (called, text::name(mover, language)) };
    let offered = say!(language, key, name = name, by = text::name(table.player(by), language));
    format!("{offered}\n{}", turn_line(mover))
}

fn clock_line(table: &Table, now: Moment) -> Option<String> {
    let when = text::countdown(table.deadline_if_shown(now)?);
    if table.awaits_arrival() {
        return Some(say!(table.language, "board-arrival", when = when));
    }
    let [white, black] = Color::ALL.map(|color| table.time_left(color).map(text::minutes_and_seconds));
    Some(match table.terms.clock? {
        Clock::Game { .. } => say!(table.language, "board-clock", when = when, white = white?, black = black?),
        Clock::PerMove(_) => say!(table.language, "board-deadline", when = when),
    })
}

fn counts(table: &Table) -> impl Iterator<Item = String> {
    let is_house_count = |count: &Countdown| count.rule() == DrawRule::EqualKings;
    let others = table.game.countdowns().filter(|count| !is_house_count(count) && count.plies_left() <= SHOWN_PLIES);
    let shown =
        table.game.countdowns().find(is_house_count).into_iter().chain(others.min_by_key(|count| count.plies_left()));
    shown.map(|count| {
        let key = match count.rule() {
            // Each player sees the explanation on their first turn under it.
            DrawRule::EqualKings if count.plies() < 2 => "count-equal-kings-starts",
            DrawRule::EqualKings => "count-equal-kings",
            DrawRule::KingMoves => "count-king-moves",
            DrawRule::Ending | DrawRule::Repetition => "count-ending",
        };
        say!(table.language, key, left = count.plies_left().div_ceil(2), limit = count.limit())
    })
}

/// The moves, and under them a row that never holds one, with Resign at its far end.
pub fn controls(table: &Table, chosen: &[Square]) -> Vec<Vec<Button>> {
    let (language, game, position) = (table.language, table.id, table.position());
    let button = |key: &str, control| Button::new(say!(language, key), &control);
    let tap = |path| Control::Tap(game, table.revision, path);
    let mut actions = Vec::from_iter(taps::back(position, chosen, say!(language, "button-back"), tap));
    if chosen.is_empty() && table.computer_color().is_none() {
        actions.push(button("button-my-side", Control::MySide(game)));
    }
    if let Some((offer, _)) = table.offers.open() {
        let [yes, no] = match offer {
            Offer::Draw => ["button-accept-draw", "button-decline-draw"],
            Offer::Takeback => ["button-accept-takeback", "button-decline-takeback"],
        };
        actions.push(button(yes, Control::Agree(game, offer, table.revision)).style(Style::Yes));
        actions.push(button(no, Control::Refuse(game, offer)));
    } else {
        actions.push(
            button("button-takeback", Control::Offer(game, Offer::Takeback)).enabled(!table.game.moves().is_empty()),
        );
        actions.push(button("button-draw", Control::Offer(game, Offer::Draw)));
    }
    actions.push(button("button-resign", Control::Resign(game)).style(Style::Danger));
    let moves =
        if table.computer_color() == Some(position.turn()) { Vec::new() } else { taps::buttons(position, chosen, tap) };
    Message::default().buttons(moves).buttons(actions).rows
}

fn afterwards(table: &Table) -> Vec<Button> {
    let rematch = Button::new(say!(table.language, "button-rematch"), &Control::Rematch(table.id)).style(Style::Yes);
    table.terms.tournament.is_none().then_some(rematch).into_iter().chain(keepsakes(table, table.language)).collect()
}

/// The buttons that look back on a finished game.
pub fn keepsakes(table: &Table, language: Language) -> Vec<Button> {
    let buttons = [("button-replay", Control::Replay(table.id)), ("button-review", Control::Review(table.id))];
    let buttons = buttons.into_iter().filter(|_| !table.game.moves().is_empty());
    buttons.map(|(key, control)| Button::new(say!(language, key), &control)).collect()
}

pub fn result(table: &Table, ending: Ending, language: Language) -> String {
    if let (Reason::DrawRule, Some(Outcome::Drawn(rule))) = (ending.reason, table.game.outcome()) {
        let key = match rule {
            DrawRule::EqualKings => "ending-equal-kings",
            DrawRule::KingMoves => "ending-king-moves",
            DrawRule::Ending => "ending-few-pieces",
            DrawRule::Repetition => "ending-repetition",
        };
        let limit = table.game.countdowns().find(|count| count.plies_left() == 0).map_or(0, Countdown::limit);
        return say!(language, key, limit = limit);
    }
    let winner = ending.winner.unwrap_or(Color::White);
    let [winner, loser] = [winner, !winner].map(|color| text::name(table.player(color), language));
    say!(language, format!("ending-{}", <&str>::from(ending.reason)), winner = winner, loser = loser)
}

fn score_line(table: &Table, score: Tally) -> String {
    let [white, black] = Color::ALL.map(|color| text::name(table.player(color), table.language));
    let [ours, theirs] = [score.wins, score.losses].map(|wins| text::points(2 * wins + score.draws));
    say!(table.language, "board-score", white = white, black = black, score = format!("{ours} – {theirs}"))
}

fn rating_line(table: &Table) -> Option<String> {
    let changes = table.rating_changes?;
    let [white, black] = Color::ALL.map(|color| {
        let change = changes[color.index()];
        format!(
            "{} {} ({:+})",
            text::name(table.player(color), table.language),
            change.after,
            change.after - change.before
        )
    });
    Some(say!(table.language, "board-ratings", white = white, black = black))
}
