//! Games as books and blogs print them.

use damas::rules::{Rules, pdn::GameResult};

use crate::pdn::{moves, read, warnings};

#[test]
fn a_game_from_a_position_on_lidraughts_is_international() {
    let record = read("[GameType \"99\"]\n[FEN \"W:W28,33,38:B12,17,19\"]\n1. 28-22 17x39 *");
    assert_eq!(record.game().position().rules(), Rules::INTERNATIONAL);
    assert_eq!(
        (moves(&record), warnings(&record)),
        ("1. 28-22 17x39 *".to_owned(), String::new())
    );
}

#[test]
fn a_double_forfeit_is_kept() {
    let record = read(r#"[GameType "20"] [Result "0-0"] *"#);
    assert_eq!(record.result(), GameResult::BothForfeit);
    assert!(record.to_string().contains(r#"[Result "0-0"]"#));
}
