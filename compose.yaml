# Two processes that divide four shards, on one PostgreSQL database.
# Put DISCORD_TOKEN and POSTGRES_PASSWORD (letters and digits) in .env, then: docker compose up -d
x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put it in .env}
  DATABASE_URL: postgresql://warpost:${POSTGRES_PASSWORD:?put it in .env}@database/warpost
  RETENTION_DAYS: ${RETENTION_DAYS:-}
  PRIVACY_URL: ${PRIVACY_URL:-}
  SHARD_COUNT: "4"

x-bot: &bot
  build: .
  restart: unless-stopped
  volumes:
    - backups:/data
  depends_on:
    database:
      condition: service_healthy

services:
  bot-a:
    <<: *bot
    environment:
      <<: *settings
      SHARD_IDS: 0-1

  bot-b:
    <<: *bot
    environment:
      <<: *settings
      SHARD_IDS: 2-3

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: warpost
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while the image sets itself up, a passing server answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=warpost]
      interval: 2s
      retries: 30

volumes:
  backups:
  database:
