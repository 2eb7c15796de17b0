"""Marks for sentences that are written down in one place and translated only when someone is to read them."""


def N_(message: str) -> str:
    """Mark a message for the catalogues, and return it untranslated."""
    return message


def Nn_(one: str, many: str) -> tuple[str, str]:
    """Mark a message that has plural forms."""
    return one, many
