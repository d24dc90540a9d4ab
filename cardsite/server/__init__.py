"""What adapts Daphne to a site of card tables."""
