//! Whose challenges a member refuses.

use crate::{
    club::{error::Result, gate::caller::Caller, service::Club},
    model::{Blocked, MemberRefusal, PlayerId},
};

const MAX_BLOCKS: usize = 50;

impl Club {
    pub async fn blocks(&self, member: PlayerId) -> Result<Vec<Blocked>> {
        Ok(self.store.read().await?.blocks(member).await?)
    }

    /// Does not mark the interaction as applied, because the same command may change other settings too.
    /// Repeating this is harmless.
    pub async fn change_blocks(
        &self,
        caller: &Caller,
        added: &[Blocked],
        lifted: &[Blocked],
    ) -> Result<()> {
        let member = caller.player.id;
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
