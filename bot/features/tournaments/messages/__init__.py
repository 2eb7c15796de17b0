"""The messages and forms of the tournaments feature."""
