//! The rules, for a newcomer.

use crate::{
    chat::text,
    i18n::Key,
    model::Language,
    picture::Diagram,
    rules::{Color, Game, Position, Rules},
};

pub fn lesson(rules: Rules, language: Language) -> String {
    let size = rules.board().size();
    let men = rules.men_per_side();
    let basics = say!(
        language,
        "lesson-basics",
        size = size,
        men = men,
        first = text::color_key(rules.first_to_move())
    );
    let own = if rules.is_house() {
        say!(
            language,
            "lesson-house",
            king = if rules.has_flying_kings() {
                "flying"
            } else {
                "short"
            }
        )
    } else {
        say!(language, Key::built(format!("lesson-{rules}")))
    };
    format!(
        "## {}\n{basics}\n{own}\n-# {}",
        text::rules_name(rules, language),
        say!(language, "lesson-footer")
    )
}

/// A step, a capture of two, and a king's capture, each with the key of its caption.
pub fn pictures(rules: Rules) -> impl Iterator<Item = (Key, Diagram)> {
    let targets = if rules.has_flying_kings() {
        (4, 4)
    } else {
        (5, 5)
    };
    let scenes = [
        (
            key!("lesson-move"),
            scene(rules, (2, 2), Rank::Man, &[(3, 5)]),
        ),
        (
            key!("lesson-capture"),
            scene(rules, (2, 0), Rank::Man, &[(3, 1), (3, 3)]),
        ),
        (
            key!("lesson-king"),
            scene(rules, (6, 6), Rank::King, &[targets]),
        ),
    ];
    scenes
        .into_iter()
        .map(|(caption, game)| (caption, Diagram::of(&game).facing(Color::White)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rank {
    Man,
    King,
}

/// One White piece that has just moved. Squares are files and ranks on a board with a dark a1.
fn scene(rules: Rules, piece: (u8, u8), rank: Rank, enemies: &[(u8, u8)]) -> Game {
    let board = rules.board();
    let bit = |&(file, rank): &(u8, u8)| {
        board
            .square_at(file, rank)
            .or_else(|| board.square_at(board.size() - 1 - file, rank))
            .map_or(0, |square| square.bit())
    };
    let own = bit(&piece);
    let enemy = enemies.iter().chain(&[(0, 6)]).map(bit).sum();
    let mut game = Game::new(Position {
        own,
        enemy,
        kings: if rank == Rank::King { own } else { 0 },
        turn: Color::White,
        rules,
    });
    if let Some(&shown) = game.position().legal_moves().first() {
        game.push(shown);
    }
    game
}
