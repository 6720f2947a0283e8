# Three images: `queue` is Valkey, `runner` has the tools and no course files, and `site` has the course and no tools.
FROM debian:trixie-slim AS base
COPY runners/images/dpkg.cfg /etc/dpkg/dpkg.cfg.d/cpb
ARG DEBIAN_FRONTEND=noninteractive
RUN apt-get update && install -d -o nobody /run/queue /data

FROM base AS queue
RUN apt-get install -qqy --no-install-recommends valkey-server socat
COPY runners/images/queue /usr/local/bin/
USER nobody
HEALTHCHECK --interval=5s CMD REDISCLI_AUTH=$(cat /run/queue/password) valkey-cli ping | grep -q PONG
CMD ["sh", "/usr/local/bin/queue"]

FROM base AS node
RUN apt-get install -qqy --no-install-recommends nodejs
WORKDIR /cpb

FROM node AS tools
COPY site/packages /tmp/
RUN apt-get update && apt-get install -qqy --no-install-recommends $(awk '$3 == "run" { print $1 }' /tmp/packages)

FROM tools AS modules
RUN apt-get install -qqy --no-install-recommends npm libnode-dev make g++ newlib-source xz-utils
COPY package.json package-lock.json ./
# Where SQLite has to be compiled, -O1 takes a third of the time.
RUN CFLAGS=-O1 CXXFLAGS=-O1 JOBS=max npm ci --no-audit --no-fund --loglevel=error --cache=/tmp/npm \
  && rm -rf /tmp/npm node_modules/@biomejs node_modules/@typescript node_modules/better-sqlite3/deps \
  && cp -al /cpb /production && cp package-lock.json node_modules/.installed-lock && cd /production \
  && npm prune --omit=dev --ignore-scripts --no-save --no-audit --no-fund --loglevel=error

FROM modules AS build
COPY . .
# Only the course's own code runs here, so the build goes on where the kernel lacks Landlock.
RUN CPB_LANDLOCK=optional make --silent --jobs="$(nproc)" && sh runners/images/gather

FROM tools AS runner
COPY --from=modules /production ./
COPY --from=build /images/runner ./
USER nobody
HEALTHCHECK --interval=5s --start-period=60s CMD find /tmp/cpb-runner-alive -newermt '20 seconds ago' | grep -q .
CMD ["node", "build/bundle/runner.js"]

FROM node AS site
COPY --from=modules /production ./
COPY --from=build /images/site ./
USER nobody
ENV CPB_HOST=0.0.0.0 CPB_DATA=/data PATH=/cpb:$PATH
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:8080/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["node", "build/bundle/cpb.js", "serve"]
