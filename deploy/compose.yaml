# Huebox behind Caddy, which gets a certificate for HUEBOX_DOMAIN.
services:
  huebox:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: ["--proxies", "1", "--public-url", "https://${HUEBOX_DOMAIN:?Set it to the domain name of this machine}"]
    volumes:
      - rooms:/data
    ulimits:
      nofile: 65536
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      HUEBOX_DOMAIN: ${HUEBOX_DOMAIN}
      HUEBOX_UPSTREAM: huebox:4837
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ulimits:
      nofile: 131072
    depends_on:
      - huebox
    restart: unless-stopped

volumes:
  rooms:
  certificates:
