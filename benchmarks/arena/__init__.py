"""Paired deals between any two players: `python -m benchmarks.arena --help`."""
