"""A tournament's tables. The public one is its sign-up, then the standings of its qualifier if it has one, then its
final. Each entrant plays the qualifier at a private one.
"""
