# A pool on HTTPS: see docs/deploying.md. Its settings are in .env, beside this file.
name: quiniela

services:
  pool:
    build:
      context: .
      target: pool
    env_file: .env
    environment:
      QUINIELA_URL: https://${POOL_DOMAIN:?set it in .env, such as POOL_DOMAIN=pool.example.com}
      # Safe only while the proxy is the one way in, so port 8090 is not published.
      QUINIELA_PROXY_HEADER: X-Forwarded-For
    volumes:
      - pool:/data
    restart: unless-stopped
    init: true
    # A stop gives the saves that have arrived ten seconds, and then the server ten more.
    stop_grace_period: 30s
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]

  proxy:
    build:
      context: .
      target: proxy
    environment:
      POOL_DOMAIN: ${POOL_DOMAIN}
      POOL_ADDRESS: pool:8090
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - certificates:/data
    restart: unless-stopped

volumes:
  pool:
  certificates:
