"""Exact expected values, strategy and simulation. Pure."""
