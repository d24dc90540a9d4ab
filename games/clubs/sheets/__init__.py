"""From the spreadsheet that a club already keeps to its roster and its season."""
