"""What a regular counts, and what they do about it. Plain Python, on sets of bits."""
