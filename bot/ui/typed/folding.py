"""Typed words, without the differences that people do not mean."""

import unicodedata


def folded(typed: str) -> str:
    """In lower case and ASCII digits, with single spaces, and no accents, as many keyboards lack them."""
    apart = unicodedata.normalize("NFKD", typed.upper().casefold())  # by way of capitals, Turkish ı becomes i
    bare = "".join(str(unicodedata.decimal(char, char)) for char in apart if not unicodedata.combining(char))
    return " ".join(bare.casefold().replace("–", "-").split())
