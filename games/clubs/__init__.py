"""Club nights, and the clubs and seasons that they add up to."""
