"""A table’s books: each evening’s sheet, who owes whom, and the tally of all evenings."""
