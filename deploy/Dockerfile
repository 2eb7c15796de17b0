# From the project's root: docker build -f deploy/Dockerfile -t blackjack-bot .
FROM python:3.11-slim

COPY --from=litestream/litestream:0.5.10 /usr/local/bin/litestream /usr/local/bin/litestream
COPY . /src
RUN pip install --no-cache-dir --disable-pip-version-check -c /src/constraints.txt /src \
    && useradd --uid 10001 --home-dir /data --shell /usr/sbin/nologin blackjack \
    && install -d -o blackjack -g blackjack -m 700 /data

USER 10001
# The database and its backups are here. There is no VOLUME line: Railway refuses one, and a nameless volume is soon lost.
# Instead this variable has the bot refuse to start with nothing mounted there and no replica.
ENV BLACKJACK_IMAGE=1
WORKDIR /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=5m CMD blackjack-bot status || exit 1
CMD ["blackjack-bot", "container"]
