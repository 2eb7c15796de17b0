"""Balances brought in from a file, and written out to one."""
