//! `/forget`.

use crate::chat::{Button, Call, Message, Result, Style, Visibility, control::Control};

pub async fn ask(call: &Call<'_>) -> Result {
    let confirm = Button::new(say!(call.language(), "button-forget"), &Control::Forget).style(Style::Danger);
    call.answer(Message::private(say!(call.language(), "forget-ask")).buttons([confirm])).await
}

pub async fn forget(call: &Call<'_>) -> Result {
    call.patiently(Visibility::Private, call.club.forget(call.actor)).await?;
    call.turn_to(Message::private(say!(call.language(), "forget-done"))).await
}
