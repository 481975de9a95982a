//! No one member, and no one job, takes what the others need.

use std::time::Duration;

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

#[tokio::test]
async fn roles_go_in_steps_and_the_task_is_put_off_while_their_rate_limit_holds() {
    let channel = Channel::new().await;
    channel.discord.state().role_limit = (25, Duration::from_secs(3000));
    give_roles(&channel, 30).await;
    let soon = (channel.discord.state().now() + 2000) * 1000;
    let put_off = format!("work WHERE task = 'roles' AND due_at > {soon}");
    eventually("the task is put off", async || {
        (channel.database.count(&put_off).await == 1).then_some(())
    })
    .await;
    assert_eq!(channel.discord.state().roles.held.len(), 25);

    channel.kill_bot();
    channel.discord.state().recent.clear();
    channel.pass(HOUR);
    channel.start_bot().await;
    let everybody: Vec<_> = (0..30)
        .map(|number| (Member::numbered(number).id, 10))
        .collect();
    roles_become(&channel, &everybody).await;
    assert_eq!(channel.discord.state().calls_to("PUT", "roles").len(), 30);
}
