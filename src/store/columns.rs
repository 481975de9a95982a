//! How values are kept in `BIGINT` and `TEXT` columns.

use std::str::FromStr;

use serde::{Serialize, de::DeserializeOwned};
use sqlx::{Row, any::AnyRow};

use super::{Result, StoreError};
use crate::{
    model::{ChannelId, Player, PlayerId, Preferences, Scope, ServerId},
    rules::Color,
};

pub(super) fn scope_key(scope: Scope) -> i64 {
    match scope {
        Scope::Server(server) => server.0,
        Scope::Direct(channel) => channel.0.wrapping_neg(),
    }
}

pub(super) const fn color_name(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}

pub(super) fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()).into())
}

/// A player's columns, in the order that [`Columns::player`] reads them.
pub(super) type PlayerColumns = [&'static str; 6];
pub(super) const PLAYER: PlayerColumns = ["id", "name", "nickname", "theme", "turns_board", "pings"];

pub(super) trait Columns {
    fn maybe_number(&self, column: &'static str) -> Result<Option<i64>>;
    fn maybe_text(&self, column: &'static str) -> Result<Option<String>>;

    fn number(&self, column: &'static str) -> Result<i64> {
        self.maybe_number(column)?.ok_or(StoreError::Unreadable(column))
    }

    fn flag(&self, column: &'static str) -> Result<bool> {
        Ok(self.number(column)? != 0)
    }

    fn text(&self, column: &'static str) -> Result<String> {
        self.maybe_text(column)?.ok_or(StoreError::Unreadable(column))
    }

    fn maybe_read<T>(&self, column: &'static str, read: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>> {
        self.maybe_text(column)?.map(|text| read(&text).ok_or(StoreError::Unreadable(column))).transpose()
    }

    fn maybe_parsed<T: FromStr>(&self, column: &'static str) -> Result<Option<T>> {
        self.maybe_read(column, |text| text.parse().ok())
    }

    fn parsed<T: FromStr>(&self, column: &'static str) -> Result<T> {
        self.maybe_parsed(column)?.ok_or(StoreError::Unreadable(column))
    }

    fn json<T: DeserializeOwned>(&self, column: &'static str) -> Result<T> {
        serde_json::from_str(self.maybe_text(column)?.as_deref().unwrap_or("null"))
            .map_err(|_| StoreError::Unreadable(column))
    }

    fn maybe_color(&self, column: &'static str) -> Result<Option<Color>> {
        self.maybe_read(column, |text| Color::ALL.into_iter().find(|&color| color_name(color) == text))
    }

    fn scope(&self) -> Result<Scope> {
        let key = self.number("scope")?;
        Ok(if key > 0 { Scope::Server(ServerId(key)) } else { Scope::Direct(ChannelId(key.wrapping_neg())) })
    }

    fn player(&self, [id, name, nickname, theme, turns_board, pings]: PlayerColumns) -> Result<Player> {
        let preferences =
            Preferences { theme: self.parsed(theme)?, turns_board: self.flag(turns_board)?, pings: self.flag(pings)? };
        Ok(Player {
            id: PlayerId(self.number(id)?),
            name: self.text(name)?,
            nickname: self.maybe_text(nickname)?,
            preferences,
        })
    }
}

impl Columns for AnyRow {
    fn maybe_number(&self, column: &'static str) -> Result<Option<i64>> {
        self.try_get(column).map_err(|_| StoreError::Unreadable(column))
    }

    fn maybe_text(&self, column: &'static str) -> Result<Option<String>> {
        self.try_get(column).map_err(|_| StoreError::Unreadable(column))
    }
}
