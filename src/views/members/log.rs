//! One line of the log of what managers and organisers have done.

use crate::{
    i18n::Key,
    model::{Act, Language, Player, PlayerId},
    views::{
        names::{name, score},
        sentence::{Part, Sentence},
    },
};

pub fn act(act: &Act, language: Language) -> Sentence {
    let member = |id: PlayerId| {
        if id.is_member() {
            Part::Member(id).into()
        } else {
            name(&Player::new(id, ""), language)
        }
    };
    let ruling = act.ruling.as_ref();
    let between = ruling
        .and_then(|ruling| ruling.score)
        .map_or("×".to_owned(), score);
    let role = act.role.map(|role| Part::Role(role).into());
    let about = Sentence::join(
        act.about.iter().copied().map(member).chain(role),
        &format!(" {between} "),
    );
    let title = Part::Title(
        ruling
            .map(|ruling| ruling.tournament_name.clone())
            .unwrap_or_default(),
    );
    let key = Key::built(format!("act-{}", <&str>::from(act.kind)));
    let done = sentence!(
        language,
        key,
        manager = member(act.by),
        about = about,
        title = title
    );
    match ruling.and_then(|ruling| ruling.agreed_by) {
        Some(other) => done + " " + sentence!(language, "ruling-agreed", name = member(other)),
        None => done,
    }
}
