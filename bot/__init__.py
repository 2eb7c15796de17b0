"""A shared blackjack table for Discord. These modules are internal; docs/reference.md lists what is offered."""

__version__ = "2.0.0"
