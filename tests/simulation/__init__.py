"""A seeded simulation in which the real bot is played, failed and crashed at random, and counted after each commit.

`simulation.py` runs one seed. What happens in it is in `actions/`, and what must hold is in `count/`.
"""
