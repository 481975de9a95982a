//! No one member, and no one job, takes what the others need.

use serde_json::json;

use crate::{
    moderating::roles_become,
    support::{discord::FaultKind, *},
};

const MANAGER: Member = WATCHER.manager();

/// Gives a role to so many rated members.
async fn give_roles(channel: &Channel, members: usize) {
    channel.discord.state().roles.bot_permissions = discord::roles::MANAGE_ROLES;
    channel.discord.state().roles.defined = vec![(10, 0)];
    channel.database.add_rated_players(members).await;
    let band = json!({ "action": "rating-role", "role": 10, "rating": 1000 });
    channel.command(MANAGER, "manage", band).await;
}

#[tokio::test]
async fn a_task_is_not_claimed_again_while_it_runs() {
    let channel = Channel::new().await;
    channel
        .discord
        .state()
        .plan("PUT", "roles", FaultKind::Slow(3000), 1);
    give_roles(&channel, 1).await;
    channel.faults_happen().await;
    // Its lease runs out, and then a manager's act makes it due anew.
    channel.pass(MINUTE);
    let lift = json!({ "action": "lift-bar", "player": channel.discord.introduce(BLACK) });
    channel.command(MANAGER, "manage", lift).await;
    roles_become(&channel, &[(Member::numbered(0).id, 10)]).await;
    assert_eq!(channel.discord.state().calls_to("PUT", "roles").len(), 1);
}
