//! Starting a game from the page, for people at this machine.

use super::protocol::NewGame;
use crate::{
    club::{Asker, Club, ClubError, Proposal},
    engine::Level,
    model::{
        ChannelId, Class, InteractionId, Language, Place, Player, PlayerId, Refusal, Scope, Secret,
        TimeControl, fresh_id,
    },
};

pub async fn start(
    club: &Club,
    wanted: &NewGame,
    language: Language,
    class: Class,
) -> Result<Secret, ClubError> {
    let channel = ChannelId(fresh_id(club.now()));
    let [host, guest] = [1, 2].map(|number| Asker {
        player: Player::new(
            PlayerId(number),
            &format!("{} {number}", say!(language, "terminal-player")),
        ),
        interaction: InteractionId(fresh_id(club.now())),
        place: Place {
            scope: Scope::Direct(channel),
            channel,
            can_post: false,
        },
        language,
        manages_server: false,
    });
    let host = club.admit(host, class).await?;
    let guest = club.admit(guest, class).await?;
    let level = wanted
        .level
        .map(|level| Level::new(level).ok_or(Refusal::BadOption("level")))
        .transpose()?;
    let opponent = match level {
        Some(level) => Player::new(PlayerId::computer(level), ""),
        None => guest.player.clone(),
    };
    let proposal = Proposal {
        opponent: Some(opponent),
        rules: Some(
            wanted
                .rules
                .parse()
                .map_err(|_| Refusal::BadOption("rules"))?,
        ),
        color: Some(
            wanted
                .color
                .parse()
                .map_err(|_| Refusal::BadOption("color"))?,
        ),
        clock: TimeControl::parse_optional(&wanted.clock)?,
        ..Proposal::default()
    };
    let game = club.challenge(&host, proposal).await?.game.id;
    match level {
        Some(_) => Ok(club.open_board(&host, game).await?.0),
        None => club.share_board(&host, &guest, game).await,
    }
}
