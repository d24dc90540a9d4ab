"""Today's deals: the same hands for everybody, against par."""
