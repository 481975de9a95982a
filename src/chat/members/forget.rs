//! `/forget`.

use crate::{
    chat::{
        context::RequestContext,
        control::Control,
        error::Result,
        message::{Button, Message, Style, Visibility},
    },
    club::Forgotten,
};

pub async fn ask(context: &RequestContext<'_>) -> Result {
    let confirm = Button::new(say!(context.language(), "button-forget"), &Control::Forget)
        .style(Style::Danger);
    context
        .answer(Message::private(say!(context.language(), "forget-ask")).buttons([confirm]))
        .await
}

pub async fn forget(context: &RequestContext<'_>) -> Result {
    let forgetting = context.club.forget(context.caller);
    let key = match context
        .defer_if_slow(Visibility::Private, forgetting)
        .await?
    {
        Forgotten::Wholly => key!("forget-done"),
        Forgotten::Soon => key!("forget-soon"),
    };
    context
        .show_private(Message::private(say!(context.language(), key)))
        .await
}
