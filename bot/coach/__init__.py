"""Hints, reviews and grades, worked out away from any table's path."""
