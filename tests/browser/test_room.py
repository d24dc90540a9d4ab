"""Chat, and what the others see when somebody drops."""

from playwright.sync_api import expect

from games.tables.models import ChatReport
from tests.browser import inspecting
from tests.browser.gathering import banner, host_table, seated_client
from tests.browser.tapping import MY_TURN, log_in_as, open_table, press, take_turn


def reported_at(code):
    reports = ChatReport.objects.filter(line__table__code=code)
    return list(reports.values_list("line__text", flat=True))


def test_friends_chat_in_plain_text_and_can_mute_and_report(page, server):
    code = host_table(page, server)
    log = page.get_by_role("log", name="Messages")
    with seated_client(server, code, "Bo").table(code) as bo:
        bo.until("room")
        bo.send("say", text="<img src=x onerror=alert(1)>")
        press(page, "Chat, 1 unread")
        expect(log).to_have_text("Bo <img src=x onerror=alert(1)>")
        page.get_by_role("textbox", name="Message").fill("Who dealt this mess?")
        page.keyboard.press("Enter")
        assert bo.next("chat", lambda line: line["seat"] == 0)["text"] == "Who dealt this mess?"

        bo.send("say", text="m" * 300)
        expect(log).to_contain_text("m" * 300)
        page.get_by_text("Mute or report a player").click()
        assert inspecting.faults(page) == []
        press(page, "Report Bo")
        assert inspecting.axe_faults(page) == []
        press(page, f"Report: {'m' * 300}")
        expect(page.get_by_text("Reported. Thank you.")).to_be_visible()
        assert server.call(reported_at, code) == ["m" * 300]

        press(page, "Mute Bo")
        bo.send("say", text="Still here")
        bo.next("chat", lambda line: line["text"] == "Still here")
    page.reload()
    press(page, "Chat")
    expect(log.locator("p")).to_have_count(4)
    expect(log.locator("p:visible")).to_have_text(["Ann Who dealt this mess?"])
    page.get_by_text("Mute or report a player").click()
    press(page, "Unmute Bo")
    expect(log.locator("p:visible")).to_have_count(4)


def test_a_watcher_reads_the_chat_and_cannot_write(page, server):
    ann = server.client()
    code = ann.invite()
    page.goto(f"/t/{code}/")
    expect(page.locator(".room-filled")).to_have_text("1 of 4 taken")
    with ann.table(code) as socket:
        socket.until("room")
        socket.send("say", text="Come on in")
        press(page, "Chat, 1 unread")
    expect(page.get_by_role("log", name="Messages")).to_contain_text("Come on in")
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_count(0)


def test_with_no_clock_the_others_choose_whether_to_wait(new_page, server):
    ann, bo = new_page(), new_page()
    ann.clock.install()
    code = host_table(ann, server)
    absent = seated_client(server, code, "Bo")
    press(ann, "Start")
    question = banner(ann, "Bo is not connected")
    ann.locator(MY_TURN).or_(question).first.wait_for()
    while not question.count():
        take_turn(ann)
        ann.locator(MY_TURN).or_(question).first.wait_for()
    assert inspecting.faults(ann, may_scroll=False, fanned=".held") == []
    press(ann, "Wait")
    expect(question).to_have_count(0)
    ann.clock.fast_forward(45_000)
    press(ann, "Let a bot stand in")
    expect(ann.locator(".table-toast")).to_have_text("A bot stands in for Bo.")

    ann.keyboard.press("n")
    expect(ann.locator(".table-toast")).to_contain_text("to the end")
    log_in_as(bo, absent)
    open_table(bo, code)
    expect(ann.locator(".table-toast")).to_have_text("Bo is back.")


def test_someone_whose_clock_ran_out_takes_the_seat_back(page, server):
    host_table(page, server, "sheepshead", clock=5, pace="fast")
    press(page, "Start")
    expect(banner(page, "A bot is playing for you")).to_be_visible()
    press(page, "I’m back")
    expect(banner(page, "A bot is playing for you")).to_have_count(0)
