//! How to reach Discord.

use std::{net::SocketAddr, str::FromStr};

use url::{Host, Url};

pub struct Settings {
    pub token: Token,
    pub api: Option<ApiUrl>,
    pub shards: Option<Shards>,
    pub metrics_address: Option<SocketAddr>,
}

/// The bot's token. It has neither `Debug` nor `Display`, to keep it out of logs.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn secret(&self) -> &str {
        &self.0
    }
}

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().trim_matches(['"', '\'', '“', '”']);
        let text = text.strip_prefix("Bot ").unwrap_or(text).trim();
        if !text.is_empty() && text.len() <= 1000 && text.bytes().all(|byte| byte.is_ascii_graphic()) {
            Ok(Self(text.to_owned()))
        } else {
            Err("a token is one word of letters, digits and dots; copy it again from the Bot page")
        }
    }
}

/// Another base for REST, in place of `https://discord.com`.
#[derive(Clone)]
pub struct ApiUrl(pub(super) Url);

impl ApiUrl {
    pub fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            host => host == Some(Host::Domain("localhost")),
        }
    }

    pub(super) fn base(&self) -> &str {
        self.0.as_str().trim_end_matches('/').trim_end_matches("/v10").trim_end_matches("/api")
    }
}

impl FromStr for ApiUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        url.map(Self).ok_or("write it as http://HOST:PORT")
    }
}

/// The shards that this process serves, both ends included.
#[derive(Clone, Copy)]
pub struct Shards {
    pub(super) first: u32,
    pub(super) last: u32,
    pub(super) total: u32,
}

impl Shards {
    const MAX: u32 = 65_536;

    pub(super) fn all(total: u32) -> Self {
        let total = total.clamp(1, Self::MAX);
        Self { first: 0, last: total - 1, total }
    }

    pub const fn is_all(self) -> bool {
        self.last - self.first + 1 == self.total
    }
}

impl FromStr for Shards {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (range, total) = text.split_once('/')?;
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let [first, last, total] = [first, last, total].map(|number| number.trim().parse().ok());
            Some(Self { first: first?, last: last?, total: total? })
        };
        let shards = read()
            .filter(|shards| shards.first <= shards.last && shards.last < shards.total && shards.total <= Self::MAX);
        shards.ok_or("write FIRST-LAST/TOTAL, counted from 0, as in 0-3/8")
    }
}
