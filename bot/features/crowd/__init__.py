"""A table with no seats, where up to a thousand people play one hand."""
