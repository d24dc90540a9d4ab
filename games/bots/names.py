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

# Sits across from whoever plays alone, and so is always their partner at Euchre.
PARTNER = "Biscuit"
ACROSS = 2


def regulars(level_number: int, seats: int, person: int) -> dict[int, str]:
    """The bots that a lone person always meets at that level, by seat."""
    others = [name for name in BOT_NAMES if name != PARTNER]
    names = [others[(4 * level_number + step) % len(others)] for step in range(seats - 2)]
    names.insert(ACROSS - 1, PARTNER)
    return {(person + step) % seats: name for step, name in enumerate(names, 1)}
