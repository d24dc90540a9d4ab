"""What the layers above may hear of.

The first three are sent inside the transaction that stores the move, so a receiver's writes
happen exactly once. Each tells of `table`, a `TableState`, and `played`, the match at that moment.
A kind of table that does not count sends none of them.
"""

from django.dispatch import Signal

match_started = Signal()
# With `hands`, a list of such pairs, each of a different table. Thrown-in hands too. If
# `played.match.winners`, the match is over. When time is called between hands, the last of them is
# sent again, now with winners.
hands_finished = Signal()
# The table closed, reopened its waiting room or started another match, with this one unfinished.
match_abandoned = Signal()

# A match was finished or abandoned. Sent with `table`, its row, and the match's `number`, within
# a second of the commit and outside any transaction. It is sent at least once, so perhaps twice.
match_ended = Signal()

# A guest's seat is claimed from another browser. Each is sent inside the transaction with `table`,
# a `TableState`, and the ids of the `earlier` guest and the new `player`: the first before the
# table's log is read as the new player's, and the second after.
seat_claiming = Signal()
seat_claimed = Signal()

# A table was retired, or given a new link. Sent inside the transaction with its state as `table`.
link_ended = Signal()

# A table with a socket in this process is in the queue for its `game`. Sent at each sweep, from
# the event loop, so a receiver must not block.
party_waiting = Signal()

# Sent every two seconds in each process, for work that falls due. A receiver may block.
swept = Signal()

# Sent with `table_id` after a commit outside the live tables, so that sockets hear at once.
# A table that was opened and dealt in one go comes with its `state`.
table_changed = Signal()
# Somebody logged out, was banned or renamed, or changed their password.
identities_changed = Signal()
