//! What one viewer sees and may do, in sentences and actions with no markup.
//!
//! Start at `games::game`. The chat, the page and the terminal each draw its [`GameView`] in their
//! own way. `sentence` has the text that it is made of. Nothing here waits or does I/O.

/// Like `say!`, but a variable may be a [`Sentence`], and so is the result.
macro_rules! sentence {
    ($language:expr, $key:literal $($variables:tt)*) => {
        sentence!($language, key!($key) $($variables)*)
    };
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::views::sentence::Sentence::new($language, &$key, vec![$((stringify!($name), $value.into())),*])
    };
}

mod competition;
mod games;
mod learning;
mod members;
mod names;
mod refusal;
pub mod sentence;

pub use self::{
    competition::{
        entry::{EntryView, entry as tournament_entry, warning_on_leaving},
        rulings, tournament,
    },
    games::{
        actions::{ActionView, Tone},
        game::{GameView, context, entry, game, heading, recent_plies},
        result,
        viewer::Viewer,
    },
    learning::{advice, cost::Lines, drill, import, puzzle, review},
    members::{log::act, zone::zone_warning},
    names::{
        choice_name, clock_name, color_key, name, plain_name, points, rules_in_menu_order,
        rules_name, score,
    },
    refusal::refusal,
    sentence::{Part, Sentence},
};
