"""The artwork: cards, felts, chips and honours."""
