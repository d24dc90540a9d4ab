"""A guest logs in, and their history joins the account's."""

from collections import Counter, defaultdict
from datetime import datetime

from django.db.models import Min, Q

from games.accounts.models import Player
from games.history.evenings import storing as evenings
from games.history.models import PlayerResult, Rating, Tally, Upload
from games.history.ratings.recounting import recount_since
from games.history.results.counting import Counts, TallyKey
from games.history.results.recounting import count_table
from games.history.results.storing import TALLY_COUNTS, TALLY_FACTS, add_to_tallies
from games.tables.models import Table


def merge(guest: Player, account: Player) -> None:
    """Follows the tables app, which leaves with the guest any table where they played together."""
    rated = PlayerResult.objects.filter(player=guest, rating__isnull=False)
    first_rated = dict(rated.values_list("game").annotate(Min("result__last_hand_at")))
    kept = list(Table.objects.filter(sittings__player=guest).distinct())
    moved = PlayerResult.objects.filter(player=guest).exclude(result__table__in=kept)
    evenings.pass_on(moved.values_list("result__table", flat=True), guest.pk, account.pk)
    moved.update(player=account)
    move_tallies(guest.pk, account.pk, but_for=kept)
    Upload.objects.filter(player=guest).update(player=account)
    for game, since in sorted(first_rated.items()):
        _move_rating(guest, account, game, since)


def _move_rating(guest: Player, account: Player, game: str, since: datetime) -> None:
    """Two ratings cannot be added up, so the matches since the guest's first are rated again."""
    ratings = Rating.objects.filter(game=game)
    stays = PlayerResult.objects.filter(player=guest, game=game, rating__isnull=False).exists()
    if stays or ratings.filter(player=account).exists():
        ratings.filter(player=guest).delete()
        recount_since(game, since)
    else:
        ratings.filter(player=guest).update(player=account)


def _counted_at(tables: list[Table]) -> dict[TallyKey, Counts]:
    counted: dict[TallyKey, Counts] = defaultdict(Counter)
    for table in tables:
        for key, counts in count_table(table).tallies.items():
            counted[key].update(counts)
    return counted


def move_tallies(guest: int, account: int, *, but_for: list[Table]) -> None:
    """The guest's own rows, and those in which their partners count them."""
    staying = _counted_at(but_for)
    by_partner = Q(split=Tally.Split.PARTNER)
    keys = Tally.objects.filter(by_partner, player=guest).values_list("key", flat=True)
    partners = [int(key) for key in keys if key.isdigit()]
    rows = Tally.objects.filter(Q(player=guest) | by_partner & Q(player__in=partners, key=guest))
    moved: dict[TallyKey, Counts] = defaultdict(Counter)
    for row in rows.select_for_update():
        line = TallyKey(*(getattr(row, name) for name in TALLY_FACTS))
        counts = Counter({name: getattr(row, name) for name in TALLY_COUNTS})
        if line in staying:
            moved[line].update(staying[line])
            counts.subtract(staying[line])
        if any(counts[name] for name in TALLY_COUNTS):
            own = line.player == guest
            heir = line._replace(player=account) if own else line._replace(key=str(account))
            moved[heir].update(counts)
    rows.delete()
    add_to_tallies(moved)
