mod chromium;
mod firefox;
mod games;
mod proxies;
