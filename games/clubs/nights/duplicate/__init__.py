"""Duplicate: every table of a round plays the same deals, and is scored against the others."""
