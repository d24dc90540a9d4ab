"""What accounts tell the apps above them. Each is sent with `sender=Player`."""

from django.dispatch import Signal

# guest, account: a guest logged in. Move what is theirs; the guest's row is emptied afterwards.
# Sent inside the transaction.
guest_merged = Signal()

# player: the row is about to be emptied. Remove their words, and any copy of their name.
# Sent inside the transaction.
player_deleted = Signal()

# player: return a dict of JSON values, which become sections of "download my data".
data_requested = Signal()
