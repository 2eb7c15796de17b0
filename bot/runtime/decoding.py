"""Turns a file that someone saved into text."""


def decoded(content: bytes) -> str:
    """Read Unicode with a byte-order mark, UTF-8, or the Western code page in which Excel and Notepad save."""
    from bs4 import UnicodeDammit  # takes 2 MB, which a bot with no .env never needs

    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
