//! What keeps one member from pestering the others, with no set-up.

use std::time::Duration;

use crate::{
    club::{caller::Caller, error::Result, service::Club},
    model::{Blocked, MINUTE, Match, MemberRefusal, PlayerId, Refusal},
};

/// Challenges that somebody accepts are not counted.
const CHALLENGES_IN_A_MINUTE: usize = 5;
/// For this long after a challenge was closed unanswered, another to the same member pings no one.
const QUIET: Duration = MINUTE.saturating_mul(10);
const MAX_BLOCKS: usize = 50;

impl Club {
    pub(in crate::club) async fn admit_challenge(
        &self,
        caller: &Caller,
        guest: Option<PlayerId>,
    ) -> Result<()> {
        let host = caller.player.id;
        let mut session = self.store.read().await?;
        if let Some(guest) = guest {
            let blocks = session.blocks(guest).await?;
            if blocks.contains(&Blocked::Everyone) || blocks.contains(&Blocked::Member(host)) {
                return Err(MemberRefusal::Blocked.into());
            }
            if session.is_barred(caller.place.scope, guest).await? {
                return Err(MemberRefusal::OpponentBarred.into());
            }
        }
        if session
            .unanswered_challenges(host, self.now() - MINUTE)
            .await?
            >= CHALLENGES_IN_A_MINUTE
        {
            return Err(Refusal::TooOften.into());
        }
        Ok(())
    }

    /// Somebody whom the host has blocked cannot take their open challenge either.
    pub(in crate::club) async fn admit_guest(&self, caller: &Caller, game: &Match) -> Result<()> {
        if game.guest.is_some() {
            return Ok(());
        }
        let blocks = self.blocks(game.host.id).await?;
        if blocks.contains(&Blocked::Member(caller.player.id)) {
            return Err(MemberRefusal::Blocked.into());
        }
        Ok(())
    }

    /// Whether the guest of a challenge has been pinged by its host already.
    pub async fn repeats_a_challenge(&self, game: &Match) -> Result<bool> {
        Ok(self
            .store
            .read()
            .await?
            .has_earlier_challenge(game, game.created_at - QUIET)
            .await?)
    }

    /// Counts a request whose answer the whole channel sees.
    pub fn count_public_post(&self, caller: &Caller) -> Result<()> {
        let is_limited = caller.place.scope.server().is_some()
            && self.public_posts.check_key(&caller.player.id).is_err();
        if is_limited {
            Err(Refusal::TooOften.into())
        } else {
            Ok(())
        }
    }

    pub async fn blocks(&self, member: PlayerId) -> Result<Vec<Blocked>> {
        Ok(self.store.read().await?.blocks(member).await?)
    }

    /// Doing it twice is harmless, so it leaves the interaction for other settings to use.
    pub async fn change_blocks(
        &self,
        member: PlayerId,
        added: &[Blocked],
        lifted: &[Blocked],
    ) -> Result<()> {
        let mut session = self.store.write().await?;
        for &blocked in lifted {
            session.unblock(member, blocked).await?;
        }
        for &blocked in added {
            session.block(member, blocked).await?;
        }
        if session.blocks(member).await?.len() > MAX_BLOCKS {
            return Err(MemberRefusal::TooManyBlocks(MAX_BLOCKS).into());
        }
        Ok(session.commit().await?)
    }
}
