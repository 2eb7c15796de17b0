"""How a check fails."""


class Broken(Exception):
    """The bot has done what it never should."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Broken(otherwise)
