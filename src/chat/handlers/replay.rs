//! A game to keep: as a GIF, move by move, or as PDN.

use crate::{
    chat::{Button, Call, File, Message, Result, Visibility, control::Control, text, views::board},
    club::Purpose,
    model::{Language, Refusal, Table},
    picture::{Animation, Diagram},
    rules::{
        Color,
        pdn::{GameResult, Record, move_number},
    },
};

/// An export stops short of Discord's 10 MiB, which is some 10,000 games.
const EXPORT_BYTES: usize = 9_000_000;
const EXPORT_BATCH: usize = 100;

pub async fn replay(call: &Call<'_>) -> Result {
    animate(call, call.table(Purpose::Recall).await?).await
}

/// The GIF is as public as the message that asked for it.
pub async fn animate(call: &Call<'_>, table: Table) -> Result {
    call.club.charge(call.actor)?;
    let (me, is_private) = (call.actor.player.id, call.is_in_private());
    let language = if is_private { call.language() } else { table.language };
    let preferences = call.club.preferences(me).await?;
    let bottom = preferences.bottom(table.color_of(me).unwrap_or(Color::White));
    let animation = Animation::new(table.game.clone()).facing(bottom).theme(preferences.theme);
    let visibility = if is_private { Visibility::Private } else { Visibility::Public };
    let drawing = call.chat.painter.gif(animation);
    let title = board::title(&table, language);
    let gif = File::new(
        "replay.gif",
        call.patiently(visibility, drawing).await?,
        say!(language, "alt-replay", title = title.as_str()),
    );
    let step = Button::new(say!(language, "button-step"), &Control::Step(table.id, 0, 0));
    let pdn = Button::new(say!(language, "button-pdn"), &Control::Pdn(table.id));
    let message = Message::public(say!(language, "replay-title", title = text::escape(&title))).visible(visibility);
    call.answer(message.file(gif).buttons([step, pdn])).await
}

pub async fn step(call: &Call<'_>, table: &Table, plies: usize) -> Result {
    let (me, language, last) = (call.actor.player.id, call.language(), table.game.moves().len());
    let (plies, preferences) = (plies.min(last), call.club.preferences(me).await?);
    let text = match plies.checked_sub(1) {
        None => say!(language, "replay-start"),
        Some(ply) => {
            let played = table.game.positions()[ply].write(table.game.moves()[ply]);
            let played = format!("{} {played}", move_number(&table.start_position(), ply));
            say!(language, "replay-step", played = played, ply = plies, plies = last)
        }
    };
    let targets = [
        ("⏮", 0),
        ("◀", plies.saturating_sub(1)),
        ("▶", last.min(plies + 1)),
        ("⏩", last.min(plies + 10)),
        ("⏭", last),
    ];
    let buttons = targets.into_iter().zip(0..).map(|((label, target), slot)| {
        Button::new(label.to_owned(), &Control::Step(table.id, target, slot)).enabled(target != plies)
    });
    let bottom = preferences.bottom(table.color_of(me).unwrap_or(Color::White));
    let diagram = Diagram::after(&table.game, plies, 1).facing(bottom).theme(preferences.theme);
    call.turn_to(Message::private(text).buttons(buttons).file(call.chat.painter.board(diagram, language).await?)).await
}

pub async fn pdn(call: &Call<'_>) -> Result {
    attach(call, &call.table(Purpose::Watch).await?).await
}

/// A button's file is for whoever pressed it, and the command's is for the channel.
pub async fn attach(call: &Call<'_>, table: &Table) -> Result {
    let (visibility, language) = match call.clicked() {
        Some(_) => (Visibility::Private, call.language()),
        None => (Visibility::Public, table.language),
    };
    let title = board::title(table, language);
    let file = File::new("game.pdn", record(table, language).to_string().into_bytes(), title.clone());
    call.answer(Message::public(text::escape(&title)).visible(visibility).file(file)).await
}

/// All of the asker's games here, newest first.
pub async fn export(call: &Call<'_>) -> Result {
    call.club.charge(call.actor)?;
    let language = call.language();
    let gathering = async {
        let (mut file, mut games) = (String::new(), 0);
        for number in 0.. {
            let page = call.club.history(call.actor, call.actor.player.id, number, EXPORT_BATCH).await?;
            for table in &page.items {
                let game = format!("{}\n", record(table, language));
                if file.len() + game.len() > EXPORT_BYTES {
                    return Ok((file, games, "export-cut"));
                }
                (file, games) = (file + &game, games + 1);
            }
            if number + 1 >= page.pages {
                break;
            }
        }
        Result::Ok((file, games, "export-whole"))
    };
    let (file, games, key) = call.patiently(Visibility::Private, gathering).await?;
    if games == 0 {
        return Err(Refusal::NoHistory.into());
    }
    let text = say!(language, key, count = games);
    call.answer(Message::private(text.clone()).file(File::new("games.pdn", file.into_bytes(), text))).await
}

fn record(table: &Table, language: Language) -> Record {
    let ending = table.ending.filter(|ending| ending.reason.has_result());
    let result = ending.map_or(GameResult::Unknown, |ending| GameResult::of(table.rules(), ending.winner));
    let date = table.started_at.unwrap_or(table.created_at).date();
    Record::new(table.game.clone(), result)
        .tag("Event", "Damas")
        .tag("Site", "Discord")
        .tag("Date", &format!("{}.{:02}.{:02}", date.year(), u8::from(date.month()), date.day()))
        .tag("White", &text::plain_name(table.player(Color::White), language))
        .tag("Black", &text::plain_name(table.player(Color::Black), language))
}
