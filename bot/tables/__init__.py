"""The live table: its state, its dealer and its timers. Knows nothing of Discord."""
