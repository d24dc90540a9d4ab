"""What the layers above may hear of.

The first three are sent inside the transaction that stores the move, so a receiver's writes
happen exactly once. Each carries `table`, a `TableState`, and `played`, the match at that moment.
"""

from django.dispatch import Signal

match_started = Signal()
# Thrown-in hands too. If `played.match.winners`, the match is over.
hand_finished = Signal()
# The table closed, or started another match, with this one unfinished.
match_abandoned = Signal()

# Sent with `table_id` after `store.change` has committed, so that live sockets hear at once.
table_changed = Signal()
