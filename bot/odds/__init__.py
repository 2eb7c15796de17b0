"""Exact expected values, strategy and simulation, with no I/O.

The running bot reaches whatever needs numpy through `deferred`.
"""
