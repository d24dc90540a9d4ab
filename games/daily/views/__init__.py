"""The pages of the day's deals, of practice and of the course."""
