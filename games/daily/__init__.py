"""Reasons to come back: each day's deals, practice tables, and a course of strategy."""
