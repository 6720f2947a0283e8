# The compiler that runners/Dockerfile installs, and no more than `make wasm` needs.
FROM debian:trixie-slim
COPY dpkg.cfg /etc/dpkg/dpkg.cfg.d/cpb
RUN apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends nodejs make emscripten
