"""Each casino's settings and people."""
