"""Each route names what it finds, and the right that it takes. `roles` says who has which."""

from django.urls import URLPattern, URLResolver, include, path

from games.clubs.models import Night
from games.clubs.roles import Right
from games.clubs.views import (
    access,
    club,
    deals,
    desk,
    final,
    importing,
    members,
    night,
    organising,
    person,
    playing,
    round_scores,
    sign_ups,
    timing,
)
from games.clubs.views.access import action, form, page

app_name = "clubs"

_settings = organising.settings_page


def _shown(view: access.Page[Night]) -> access.View:
    return page(access.night, Right.LOOK, view)


def _playing(view: access.Action[Night]) -> access.View:
    return action(access.night, Right.TAKE_PART, view, night.page)


def _running(view: access.Action[Night]) -> access.View:
    return action(access.night, Right.RUN_NIGHT, view, night.page)


def _controlling(view: access.Action[Night]) -> access.View:
    return action(access.night, Right.CONTROL_NIGHT, view, _settings)


_night = [
    path("", _shown(night.page), name="night"),
    path("night.json", _shown(night.as_json), name="json"),
    path("standings.csv", _shown(night.as_csv), name="night_csv"),
    path("qr.svg", _shown(night.qr_code), name="qr"),
    path("tv/", _shown(night.television), name="television"),
    path("print/", _shown(night.printout), name="print"),
    path("rounds/", _shown(night.all_rounds), name="rounds"),
    path("deals/", _shown(deals.page), name="deals"),
    path("night.ics", _shown(sign_ups.calendar), name="calendar"),
    path("timer.json", _shown(timing.as_json), name="time_left"),
    path("result/", _shown(final.result), name="result"),
    path("join/", _playing(playing.join), name="join"),
    path("presence/", _playing(playing.presence), name="presence"),
    path("cannot-come/", _playing(sign_ups.withdraw), name="give_up_place"),
    path("contact/", _playing(sign_ups.give_contact), name="contact"),
    path("not-me/", _playing(playing.not_me), name="not_me"),
    path("my-name/", _playing(playing.correct_name), name="my_name"),
    path(
        "score/",
        form(access.night, Right.TAKE_PART, playing.score_page, playing.score),
        name="score",
    ),
    path(
        "scores/",
        form(access.night, Right.RUN_NIGHT, round_scores.page, round_scores.save),
        name="round_scores",
    ),
    path(
        "list/", form(access.night, Right.RUN_NIGHT, sign_ups.page, sign_ups.act), name="sign_ups"
    ),
    path("list.csv", page(access.night, Right.RUN_NIGHT, sign_ups.as_csv), name="sign_ups_csv"),
    path("add/", _running(organising.add), name="add"),
    path("draw/", _running(organising.draw), name="draw"),
    path("take-back/", _running(organising.take_back), name="take_back"),
    path("time/", _running(organising.call_time), name="time"),
    path("timer/", _running(timing.change), name="timer"),
    path("stand-in/", _running(organising.stand_in), name="stand_in"),
    path("claim/", _running(organising.answer_claim), name="claim"),
    path("claims.json", page(access.night, Right.RUN_NIGHT, desk.claims_json), name="claims"),
    path("finish/", _running(organising.finish), name="finish"),
    path("final/", form(access.night, Right.RUN_NIGHT, final.page, final.start), name="final"),
    path("final/correction/", _running(final.answer), name="final_correction"),
    path(
        "people/<int:number>/",
        form(access.entrant, Right.RUN_NIGHT, person.page, person.act),
        name="person",
    ),
    path(
        "settings/",
        form(access.night, Right.RUN_NIGHT, _settings, organising.save_settings),
        name="night_settings",
    ),
    path("club/", _controlling(organising.count_for_club), name="count_for"),
    path("code-kept/", _controlling(organising.code_kept), name="code_kept"),
    path("delete/", _controlling(organising.delete), name="delete_night"),
    path("withdraw/", _controlling(organising.withdraw_invitation), name="withdraw"),
    path(
        "organise.svg",
        page(access.night, Right.CONTROL_NIGHT, organising.invitation_qr_code),
        name="invitation_qr",
    ),
    path(
        "organise/<slug:key>/",
        form(
            access.invitation,
            Right.TAKE_PART,
            organising.invitation_page,
            organising.accept_invitation,
        ),
        name="invitation",
    ),
]
_season = [
    path("", page(access.season, Right.LOOK, club.page), name="season"),
    path("season.csv", page(access.season, Right.LOOK, club.season_csv), name="season_csv"),
    path(
        "settings/",
        form(access.season, Right.RUN_CLUB, club.season_page, club.save_season),
        name="counting",
    ),
    path(
        "import/",
        form(access.season, Right.IMPORT, importing.page, importing.bring_in),
        name="import",
    ),
    path(
        "import/undo/",
        action(access.season, Right.IMPORT, importing.undo, importing.page),
        name="undo_import",
    ),
]
_club: list[URLPattern | URLResolver] = [
    path("", page(access.season, Right.LOOK, club.page), name="club"),
    path("s/<int:number>/", include(_season)),
    path(
        "roster/",
        form(access.club, Right.LOOK, members.roster_page, members.add, Right.EDIT_ROSTER),
        name="roster",
    ),
    path(
        "ties/", action(access.season, Right.EDIT_ROSTER, club.answer_ties, club.page), name="ties"
    ),
    path("roster.csv", page(access.club, Right.LOOK, members.roster_csv), name="roster_csv"),
    path(
        "m/<int:number>/", form(access.member, Right.LOOK, members.page, members.act), name="member"
    ),
    path(
        "night/",
        form(access.club, Right.RUN_CLUB, club.next_night_page, club.open_next_night),
        name="next_night",
    ),
    path(
        "settings/",
        form(access.club, Right.RUN_CLUB, club.settings_page, club.save_settings),
        name="club_settings",
    ),
    path(
        "hand-over/",
        action(access.club, Right.RUN_CLUB, club.hand_over, club.settings_page),
        name="hand_over",
    ),
    path(
        "delete/",
        action(access.club, Right.RUN_CLUB, club.delete, club.settings_page),
        name="delete_club",
    ),
]
urlpatterns = [
    path("clubs/", page(access.game, Right.LOOK, organising.front), name="front"),
    path(
        "night/<slug:game>/",
        form(access.game, Right.TAKE_PART, organising.front, organising.open_night),
        name="open",
    ),
    path(
        "clubs/back/",
        form(access.game, Right.TAKE_PART, organising.way_back_page, organising.come_back),
        name="way_back",
    ),
    path(
        "club/<slug:game>/",
        action(access.game, Right.TAKE_PART, club.start, organising.front),
        name="start",
    ),
    path("n/<slug:code>/", include(_night)),
    path("c/<slug:code>/", include(_club)),
]
