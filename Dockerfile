# stonehall-server, with the browser client inside. docs/server.md says how to run it.
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo xtask web --client-only && cargo build --locked --release --package stonehall-server

FROM debian:bookworm-slim
RUN useradd --system --uid 5515 stonehall && install -d -o stonehall -m 700 /data
COPY --from=build /source/target/release/stonehall-server /usr/local/bin/
USER stonehall
VOLUME /data
EXPOSE 5515
ENTRYPOINT ["stonehall-server", "--data", "/data"]
