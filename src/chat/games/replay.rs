//! A game to keep: as a GIF, move by move, or as PDN.

use super::{messages::board, pdn_file::PdnFile};
use crate::{
    background,
    chat::{
        context::RequestContext,
        control::Control,
        error::Result,
        message::{Button, File, Message, Visibility},
        stepper::Stepper,
        text,
    },
    club::Purpose,
    model::{CompetitionRefusal, Language, Match, Refusal},
    picture::Animation,
    rules::{
        Color,
        pdn::{GameResult, Record, Tree},
    },
    views,
};

/// Reading this many games keeps an async thread for about a millisecond.
const EXPORT_BATCH: usize = 25;

pub async fn replay(context: &RequestContext<'_>) -> Result {
    animate(context, context.find_game(Purpose::LookBack).await?).await
}

/// The GIF is private if the message that was clicked is private.
pub async fn animate(context: &RequestContext<'_>, game: Match) -> Result {
    let me = context.caller.player.id;
    let is_private = context.is_in_private();
    let language = if is_private {
        context.language()
    } else {
        game.language
    };
    let preferences = context.preferences().await?;
    let bottom = preferences.bottom(game.color_of(me).unwrap_or(Color::White));
    let animation = Animation::new(game.history.clone())
        .facing(bottom)
        .theme(preferences.theme);
    let visibility = if is_private {
        Visibility::Private
    } else {
        Visibility::Public
    };
    let drawing = context.chat.painter.gif(animation);
    let title = board::title(&game, language);
    let gif = File::new(
        "replay.gif",
        context.defer_if_slow(visibility, drawing).await?,
        say!(language, "alt-replay", title = title.as_str()),
    );
    let step = Button::new(
        say!(language, "button-step"),
        &Control::Step {
            game: game.id,
            ply: 0,
            slot: 0,
        },
    );
    let pdn = Button::new(say!(language, "button-pdn"), &Control::Pdn(game.id));
    let message = Message::public(say!(language, "replay-title", title = text::escape(&title)))
        .visible(visibility);
    context.answer(message.file(gif).buttons([step, pdn])).await
}

pub async fn step(context: &RequestContext<'_>, game: &Match, plies: usize) -> Result {
    let preferences = context.preferences().await?;
    let tree = Tree::of(&game.history);
    let stepper = Stepper::after_plies(&tree, Tree::START, plies);
    let bottom = preferences.bottom(
        game.color_of(context.caller.player.id)
            .unwrap_or(Color::White),
    );
    let diagram = stepper.diagram().facing(bottom).theme(preferences.theme);
    let buttons = stepper.buttons(|plies, slot| Control::Step {
        game: game.id,
        ply: plies,
        slot,
    });
    context
        .show_board(
            Message::private(stepper.caption(context.language())).buttons(buttons),
            diagram,
        )
        .await
}

pub async fn pdn(context: &RequestContext<'_>) -> Result {
    attach(context, &context.find_game(Purpose::Watch).await?).await
}

/// A button's file is for whoever pressed it, and the command's is for the channel.
pub async fn attach(context: &RequestContext<'_>, game: &Match) -> Result {
    let (visibility, language) = match context.clicked() {
        Some(_) => (Visibility::Private, context.language()),
        None => (Visibility::Public, game.language),
    };
    let title = board::title(game, language);
    let file = File::new(
        "game.pdn",
        record(game, language).to_string().into_bytes(),
        title.clone(),
    );
    context
        .answer(
            Message::public(text::escape(&title))
                .visible(visibility)
                .file(file),
        )
        .await
}

/// All of the asker's games here, newest first.
pub async fn export(context: &RequestContext<'_>) -> Result {
    let language = context.language();
    let gathering = async {
        let turn = context.chat.exports.turn(context.caller.player.id).await;
        let mut file = PdnFile::default();
        for number in 0.. {
            let page = context
                .club
                .history(
                    context.caller,
                    context.caller.player.id,
                    number,
                    EXPORT_BATCH,
                )
                .await?;
            let writing = background::run(move || {
                for game in &page.items {
                    file.add(&record(game, language));
                }
                file
            });
            file = writing.await.ok_or(Refusal::Broken)?;
            if file.is_cut || number + 1 >= page.pages {
                break;
            }
        }
        Result::Ok((turn, file))
    };
    let (turn, file) = context
        .defer_if_slow(Visibility::Private, gathering)
        .await?;
    if file.games == 0 {
        return Err(CompetitionRefusal::NoHistory.into());
    }
    let key = if file.is_cut {
        key!("export-cut")
    } else {
        key!("export-whole")
    };
    let text = say!(language, key, count = file.games);
    context
        .answer_in_turn(
            turn,
            Message::private(text.clone()).file(file.into_file(text)),
        )
        .await
}

pub fn record(game: &Match, language: Language) -> Record {
    let result = game.result().map_or(GameResult::Unknown, |ending| {
        GameResult::of(game.rules(), ending.winner)
    });
    let date = game.started_at().unwrap_or(game.created_at).date();
    Record::new(game.history.clone(), result)
        .tag("Event", "Damas")
        .tag("Site", "Discord")
        .tag(
            "Date",
            &format!(
                "{}.{:02}.{:02}",
                date.year(),
                u8::from(date.month()),
                date.day()
            ),
        )
        .tag(
            "White",
            &views::plain_name(game.player(Color::White), language),
        )
        .tag(
            "Black",
            &views::plain_name(game.player(Color::Black), language),
        )
}
