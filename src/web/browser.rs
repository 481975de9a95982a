//! Telling one browser from another, by a cookie.

use axum::http::{HeaderMap, HeaderValue, header};
use cookie::{Cookie, SameSite, time::Duration};

use crate::model::Secret;

const NAME: &str = "damas";
/// The longest that browsers allow.
const LIFE: Duration = Duration::days(400);

/// What the browser of a request is known by, which is new if it has no cookie. With it comes the header that
/// makes the browser keep it.
pub(super) fn identify(headers: &HeaderMap) -> Option<(Secret, HeaderValue)> {
    let lines = headers
        .get_all(header::COOKIE)
        .iter()
        .filter_map(|line| line.to_str().ok());
    let own = lines
        .flat_map(Cookie::split_parse)
        .flatten()
        .find(|cookie| cookie.name() == NAME);
    let browser = own
        .map(|cookie| Secret::presented(cookie.value()))
        .or_else(Secret::generate)?;
    let is_secure = headers
        .get(header::ORIGIN)
        .is_some_and(|origin| origin.as_bytes().starts_with(b"https:"));
    let cookie = Cookie::build((NAME, browser.reveal()))
        .http_only(true)
        .same_site(SameSite::Strict)
        .secure(is_secure)
        .max_age(LIFE);
    let header = cookie.to_string().parse().ok()?;
    Some((browser, header))
}
