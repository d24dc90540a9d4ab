"""A night's final: who is in it, its stages, corrections to it, and the result."""
