"""Who sits where in a night's next round. Pure: chance is handed in."""
