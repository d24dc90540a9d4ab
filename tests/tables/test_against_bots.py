import pytest

from games.catalog import GAMES
from games.engine import record


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_is_played_and_its_record_replays(server, game):
    player = server.client()
    code = player.play(game, target=5)
    with player.table(code) as socket:
        end = socket.play_to_the_end()
    written = player.get(f"/t/{code}/record.json").json()
    match = record.replay(GAMES[game], written)
    assert (list(match.scores), list(match.winners)) == (end["scores"], end["winners"])
    seqs = [message["seq"] for message in socket.heard if message["type"] == "state"]
    assert seqs == sorted(set(seqs))
