FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack && npm install --global --prefix /opt/quiniela ./quiniela-*.tgz
RUN cp "$(/opt/quiniela/bin/quiniela fetch-server)" /opt/quiniela/bin/pocketbase

# HTTPS, for compose.yaml. Caddy's own image runs as root.
FROM caddy:2-alpine AS proxy
COPY deploy/Caddyfile /etc/caddy/Caddyfile
RUN chown -R nobody /data /config
USER nobody

FROM node:22-bookworm-slim AS pool
# The server checks a mail server's certificate against the system's.
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates && rm -rf /var/lib/apt/lists/*
RUN install --directory --owner node --group node --mode 700 /data
COPY --from=build /opt/quiniela /opt/quiniela
ENV PATH=/opt/quiniela/bin:$PATH
ENV QUINIELA_POCKETBASE=/opt/quiniela/bin/pocketbase
ENV QUINIELA_DATA=/data
ENV QUINIELA_HTTP=0.0.0.0:8090
USER node
VOLUME /data
EXPOSE 8090
HEALTHCHECK --start-period=1m --timeout=10s CMD ["node", "-e", "fetch('http://127.0.0.1:8090/api/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["quiniela", "serve"]
