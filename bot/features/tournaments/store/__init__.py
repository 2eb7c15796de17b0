"""The SQL of the tournaments feature."""
