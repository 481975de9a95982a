//! The address that players open, and which requests really come through it.

use std::{net::SocketAddr, str::FromStr};

use url::{Position, Url};

/// Discord takes 512 characters for a link, of which the secret needs some.
const MAX_LENGTH: usize = 400;

/// It ends in a slash, so that the page's own files are found beside it.
#[derive(Clone)]
pub struct PublicUrl(pub Url);

impl PublicUrl {
    /// For a board that is opened where it listens. `None` if that is every address.
    pub fn of_listener(address: SocketAddr) -> Option<Self> {
        format!("http://{address}")
            .parse()
            .ok()
            .filter(|_| !address.ip().is_unspecified())
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().trim_end_matches('/');
        let scheme = if text.contains("://") { "" } else { "https://" };
        let is_plain = |url: &Url| {
            url.query().is_none() && url.fragment().is_none() && url.username().is_empty()
        };
        let is_usable = |url: &Url| {
            matches!(url.scheme(), "http" | "https") && url.as_str().len() <= MAX_LENGTH
        };
        let url = Url::parse(&format!("{scheme}{text}/"))
            .ok()
            .filter(is_plain)
            .filter(is_usable);
        url.map(Self)
            .ok_or("write it as https://HOST or https://HOST/PATH, in at most 400 characters")
    }
}

/// The names under which we are served. Any other is another site's, pointed at us or framing a request to us.
pub(super) struct OwnNames {
    hosts: Vec<String>,
    origins: Vec<String>,
}

impl OwnNames {
    pub fn new(public: &PublicUrl, listener: SocketAddr) -> Self {
        // A proxy may pass on the address that it connects to, in place of the public one.
        let port = listener.port();
        let mut hosts = vec![
            listener.to_string(),
            format!("localhost:{port}"),
            format!("127.0.0.1:{port}"),
        ];
        let mut origins: Vec<String> = hosts.iter().map(|host| format!("http://{host}")).collect();
        hosts.push(public.0[Position::BeforeHost..Position::AfterPort].to_owned());
        origins.push(public.0.origin().ascii_serialization());
        Self { hosts, origins }
    }

    pub fn has_host(&self, host: &str) -> bool {
        self.hosts.iter().any(|own| own.eq_ignore_ascii_case(host))
    }

    pub fn has_origin(&self, origin: &str) -> bool {
        self.origins
            .iter()
            .any(|own| own.eq_ignore_ascii_case(origin))
    }
}
