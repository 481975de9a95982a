mod chromium;
mod games;
mod proxies;
