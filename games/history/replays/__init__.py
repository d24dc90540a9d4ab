"""A match read back: its hands, score sheet, files and seal."""
