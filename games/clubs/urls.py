"""Each route names what it finds, and for whom: `own_night` is for that night's organisers."""

from django.urls import URLPattern, URLResolver, include, path

from games.clubs.views import access, club, members, night, organising, person, playing
from games.clubs.views.access import action, form, own_club, own_night, own_season, page

app_name = "clubs"

_anyone = access.night
_settings = organising.settings_page
_night = [
    path("", page(_anyone, night.page), name="night"),
    path("night.json", page(_anyone, night.as_json), name="json"),
    path("standings.csv", page(_anyone, night.as_csv), name="night_csv"),
    path("qr.svg", page(_anyone, night.qr_code), name="qr"),
    path("tv/", page(_anyone, night.television), name="television"),
    path("print/", page(_anyone, night.printout), name="print"),
    path("rounds/", page(_anyone, night.all_rounds), name="rounds"),
    path("join/", action(_anyone, playing.join, night.page), name="join"),
    path("presence/", action(_anyone, playing.presence, night.page), name="presence"),
    path("not-me/", action(_anyone, playing.not_me, night.page), name="not_me"),
    path("score/", form(_anyone, playing.score_page, playing.score), name="score"),
    path("add/", action(own_night, organising.add, night.page), name="add"),
    path("draw/", action(own_night, organising.draw, night.page), name="draw"),
    path("take-back/", action(own_night, organising.take_back, night.page), name="take_back"),
    path("time/", action(own_night, organising.call_time, night.page), name="time"),
    path("stand-in/", action(own_night, organising.stand_in, night.page), name="stand_in"),
    path("claim/", action(own_night, organising.answer_claim, night.page), name="claim"),
    path("finish/", action(own_night, organising.finish, night.page), name="finish"),
    path("people/<int:number>/", form(access.entrant, person.page, person.act), name="person"),
    path("settings/", form(own_night, _settings, organising.save_settings), name="night_settings"),
    path("club/", action(own_night, organising.count_for_club, _settings), name="count_for"),
    path("delete/", action(own_night, organising.delete, _settings), name="delete_night"),
    path(
        "withdraw/", action(own_night, organising.withdraw_invitation, _settings), name="withdraw"
    ),
    path("organise.svg", page(own_night, organising.invitation_qr_code), name="invitation_qr"),
    path(
        "organise/<slug:key>/",
        form(access.invitation, organising.invitation_page, organising.accept_invitation),
        name="invitation",
    ),
]
_season = [
    path("", page(access.season, club.page), name="season"),
    path("season.csv", page(access.season, club.season_csv), name="season_csv"),
    path("settings/", form(own_season, club.season_page, club.save_season), name="counting"),
    path("import/", form(own_season, members.import_page, members.import_sheet), name="import"),
]
_club: list[URLPattern | URLResolver] = [
    path("", page(access.season, club.page), name="club"),
    path("s/<int:number>/", include(_season)),
    path("roster/", form(access.club, members.roster_page, members.add), name="roster"),
    path("roster.csv", page(access.club, members.roster_csv), name="roster_csv"),
    path("m/<int:number>/", form(access.member, members.page, members.act), name="member"),
    path("night/", form(own_club, club.next_night_page, club.open_next_night), name="next_night"),
    path("settings/", form(own_club, club.settings_page, club.save_settings), name="club_settings"),
    path("hand-over/", action(own_club, club.hand_over, club.settings_page), name="hand_over"),
    path("delete/", action(own_club, club.delete, club.settings_page), name="delete_club"),
]
urlpatterns = [
    path("clubs/", page(access.game, organising.front), name="front"),
    path(
        "night/<slug:game>/",
        form(access.game, organising.front, organising.open_night),
        name="open",
    ),
    path("club/<slug:game>/", action(access.game, club.start, organising.front), name="start"),
    path("n/<slug:code>/", include(_night)),
    path("c/<slug:code>/", include(_club)),
]
