"""Who hears a private table's chat, over real sockets."""

import pytest

from tests.tables.test_together import seated


def heard(socket):
    socket.send("ping")
    socket.next("pong")
    return [one["text"] for one in socket.heard if one["type"] == "chat"]


def say(socket, text):
    socket.send("say", text=text)
    return socket.next("chat", lambda line: line["text"] == text)


def watchers(host, count):
    return host.until("watchers", lambda told: len(told["watchers"]) == count)["watchers"]


def the_host_lets_one_watcher_in_and_removes_both(servers):
    with seated(servers[:1], 2, clock=600) as (code, (host, friend), (ann, bo)):
        say(ann, "Before")
        named, unnamed = servers[-1].client(), servers[-1].client()
        named.post(f"/t/{code}/watch/", name="Zed")
        unnamed.get(f"/t/{code}/")
        with named.table(code) as zed, unnamed.table(code) as passer_by:
            keys = {one["name"]: one["person"] for one in watchers(ann, 2)}
            say(ann, "Not yet")
            zed.send("say", text="Hello?")
            assert zed.next("error")["code"] == "illegal"
            let_in, remove = (f"/t/{code}/watchers/{verb}/" for verb in ("let-in", "remove"))
            assert friend.post(let_in, person=keys["Zed"]).status == 409
            assert host.post(let_in, person=keys[None]).status == 409
            assert host.post(let_in, person=keys["Zed"]).status == 302
            zed.until("room", lambda room: room["chat"])
            assert say(zed, "Thanks")["seat"] is None
            with named.table(code) as again:
                assert (heard(zed), heard(again), heard(passer_by)) == (["Thanks"], ["Thanks"], [])
            assert "watchers" not in bo.last
            for key in keys.values():
                assert host.post(remove, person=key).status == 302
            assert (zed.close_code(), passer_by.close_code()) == (4001, 4001)
        assert watchers(ann, 0) == []
        for visitor in (named, unnamed):
            assert visitor.get(f"/t/{code}/").status == 410
            assert visitor.post(f"/t/{code}/sit/", seat=2).status == 410
            with visitor.table(code) as socket:
                assert (socket.close_code(), socket.heard) == (4001, [])


def test_the_host_lets_one_watcher_in_and_removes_both(server):
    the_host_lets_one_watcher_in_and_removes_both([server])


@pytest.mark.slow
def test_the_host_sees_watchers_on_another_process(two_servers):
    the_host_lets_one_watcher_in_and_removes_both(two_servers)


def test_letting_all_watchers_chat_holds_from_then_on_and_a_new_link_sends_them_off(server):
    with seated([server], 1, clock=600) as (code, (host,), (ann,)):
        say(ann, "Before")
        host.post(f"/t/{code}/settings/", watchers_write="true")
        say(ann, "After")
        watcher = server.client()
        watcher.post(f"/t/{code}/watch/", name="Zed")
        with watcher.table(code) as zed, server.client().table(code) as unnamed:
            say(zed, "Hello")
            assert (heard(zed), heard(unnamed)) == (["After", "Hello"], [])
            host.post(f"/t/{code}/link/")
            assert zed.close_code() == 4004
            ann.until("room", lambda room: room["code"] != code)


def test_a_label_and_a_mute_follow_a_seat_to_another_browser(server):
    host, first, second, new_phone = (server.client() for _ in range(4))
    second.play(name="Sam")
    code = host.invite(name="Ann")
    first.sit(code, name="Sam")
    second.sit(code)
    with first.table(code) as socket:
        rude = say(socket, "Rude")
    assert host.post(f"/t/{code}/mute/", person=rude["person"]).status == 302
    new_phone.post(f"/t/{code}/ask/", seat=1)
    with second.table(code) as other_sam:
        other_sam.until("presence", lambda presence: presence["connected"] == [2])
        other_sam.send("answer", id=other_sam.last["room"]["requests"][0]["id"], yes=True)
        repeated = other_sam.until("chat", lambda line: line["person"] != rude["person"])
        assert (repeated["name"], repeated["muted"]) == ("Sam", False)
    with host.table(code) as ann, new_phone.table(code) as socket:
        say(socket, "Ruder")
        line = ann.until("chat", lambda line: line["text"] == "Ruder")
        assert (line["name"], line["muted"]) == ("Sam", True)
        assert [one["name"] for one in ann.last["room"]["seats"]] == ["Ann", "Sam", "Sam (2)", ""]
