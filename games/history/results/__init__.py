"""What each match adds to history: results, running totals and statistics."""
