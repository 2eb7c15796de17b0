"""A command or a click, from its arrival to its answer."""
