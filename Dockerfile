FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

# The binary carries its own certificates, font and SQLite.
FROM debian:bookworm-slim
RUN useradd --uid 10001 damas && install -d -o damas /data
COPY --from=build /source/target/release/damas /usr/local/bin/damas
USER damas
ENV XDG_DATA_HOME=/data
WORKDIR /data
VOLUME /data
ENTRYPOINT ["damas"]
