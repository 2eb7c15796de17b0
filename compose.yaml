# Fill in .env, then: docker compose up -d --build
services:
  bot:
    build:
      context: .
      dockerfile: deploy/Dockerfile
    env_file: .env
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 30s # for the last upload to the replica
    ulimits:
      nofile: 65536
    logging:
      driver: local # which rotates its files

volumes:
  data:
