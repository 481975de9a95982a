//! Starting a game from the page, for people at this machine.

use super::protocol::NewGame;
use crate::{
    club::{Caller, Club, ClubError, Proposal},
    engine::Level,
    model::{
        ChannelId, InteractionId, Language, Link, Place, Player, PlayerId, Refusal, Role, Scope,
        Secret, TimeControl, fresh_id,
    },
};

pub async fn start(club: &Club, wanted: &NewGame, language: Language) -> Result<Secret, ClubError> {
    let channel = ChannelId(fresh_id(club.now()));
    let [host, guest] = [1, 2].map(|number| Caller {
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
    let level = wanted
        .level
        .map(|level| Level::new(level).ok_or(Refusal::BadOption("level")))
        .transpose()?;
    let (opponent, role) = match level {
        Some(level) => (Player::new(PlayerId::computer(level), ""), Role::Player),
        None => (guest.player.clone(), Role::BothPlayers),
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
    let mut game = club.challenge(&host, proposal).await?.game;
    if game.is_proposed() {
        game = club.accept(&guest, game).await?.game;
    }
    club.create_link(Link {
        game: game.id,
        owner: host.player.id,
        role,
        language,
    })
    .await
}
