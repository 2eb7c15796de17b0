# From the project's root: docker build -f deploy/Dockerfile -t blackjack-bot .
FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir --disable-pip-version-check -c /src/constraints.txt /src \
    && useradd --uid 10001 --home-dir /data --shell /usr/sbin/nologin blackjack \
    && install -d -o blackjack -g blackjack -m 700 /data

USER 10001
# The database and its backups are here.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=5m CMD blackjack-bot status || exit 1
CMD ["blackjack-bot", "container"]
