"""Ratings, for matchmade tables that start with a person in every seat."""
