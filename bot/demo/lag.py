"""A slow network between the bot and simcord, which has none. This uses the internals of the pinned version."""

import random
from collections.abc import Callable, Container, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple
from unittest.mock import patch

from discord import InteractionType
from discord.http import Route
from simcord import Env
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter

from bot.runtime.clock import Clock


class Lag(NamedTuple):
    request_seconds: float
    upload_seconds: tuple[float, float]


FAR_AWAY = Lag(0.25, (1, 3.5))


@contextmanager
def lagging(env: Env, clock: Clock, lag: Lag, answered_at_once: Container[int] = ()) -> Iterator[None]:
    """Delay each request on the bot's clock.

    Answers to scripted players may be exempt, and an option's suggestions are, since simcord cannot wait for either.
    """
    chance = random.Random(0)

    def is_exempt(route: Route) -> bool:
        if not route.path.endswith("/callback"):
            return False
        asked = env.backend.interactions[int(route.webhook_id or 0)]
        return asked.user_id in answered_at_once or asked.type == InteractionType.autocomplete.value

    def delayed(request: Callable[..., Any]) -> Callable[..., Any]:
        async def send(transport: object, route: Route, *arguments: object, **options: Any) -> Any:
            if not is_exempt(route):
                await clock.sleep(chance.uniform(*lag.upload_seconds) if options.get("files") else lag.request_seconds)
            return await request(transport, route, *arguments, **options)

        return send

    with ExitStack() as patches:
        for transport in (FakeHTTPClient, FakeWebhookAdapter):
            patches.enter_context(patch.object(transport, "request", delayed(transport.request)))
        yield
