"""Measurements of the bot: `python -m benchmarks`."""
