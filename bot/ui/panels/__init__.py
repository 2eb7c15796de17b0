"""The private replies: each module turns facts into one kind of message."""
