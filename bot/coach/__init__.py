"""Hints, reviews, charts and grades, worked out away from any table's path."""
