import pytest

from bot.ui.requests.tokens import Token


@pytest.mark.parametrize("is_for_original", [False, True])
def test_a_token_is_stored_whole(is_for_original):
    token = Token("abc", 12.5, is_for_original)
    assert Token.from_stored(token.stored()) == token
