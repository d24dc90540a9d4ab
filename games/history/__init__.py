"""What happened: results, chip totals, ratings, replays and reviews."""
