"""Finds every moment that typed text can mean.

`vocabulary` turns a language's words into terms, `grammar` groups the terms into a day, a clock and a zone, and
`readings` counts on from now. Each step keeps all the possibilities, and skips nothing that it does not know.
"""
