mod chromium;
mod games;
