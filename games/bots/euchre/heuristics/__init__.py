"""A regular's rules of thumb."""
