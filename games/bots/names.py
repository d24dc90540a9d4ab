"""What bots are called at a table. No person may take one of these names."""

# Things rather than people, so that reserving them takes nobody's own name.
BOT_NAMES = (
    "Acorn",
    "Biscuit",
    "Cricket",
    "Domino",
    "Fiddle",
    "Gadget",
    "Kettle",
    "Muffin",
    "Nickel",
    "Pretzel",
    "Rivet",
    "Waffle",
)
