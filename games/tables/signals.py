"""What the layers above may hear of.

The first three are sent inside the transaction that stores the move, so a receiver's writes
happen exactly once. Each carries `table`, a `TableState`, and `played`, the match at that moment.
A kind of table that does not count sends none of them.
"""

from django.dispatch import Signal

match_started = Signal()
# Thrown-in hands too. If `played.match.winners`, the match is over.
hand_finished = Signal()
# The table closed, or started another match, with this one unfinished.
match_abandoned = Signal()

# A match was finished or abandoned. Sent with `table`, its row, and the match's `number`, within
# a second of the commit and outside any transaction. It is sent at least once, so perhaps twice.
match_ended = Signal()

# Sent with `table_id` after `store.change` has committed, so that live sockets hear at once.
table_changed = Signal()
# Somebody logged out, was banned or renamed, or changed their password.
identities_changed = Signal()
