"""Answers to players' questions, and a way to ask another."""
