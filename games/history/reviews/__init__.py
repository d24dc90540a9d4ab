"""The expert's grades of a seat's decisions."""
