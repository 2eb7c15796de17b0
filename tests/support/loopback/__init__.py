"""A stand-in for Discord on loopback, for benchmarks and for tests of the bot as a process."""
