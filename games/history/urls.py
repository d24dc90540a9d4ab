from django.urls import URLPattern, URLResolver, include, path

from games.history.views import evenings, matches, players, reviews, seals, tallies, uploads, viewer

# The viewer is the same wherever its match comes from.
replay = [
    path("", viewer.page, name="replay"),
    path("steps.json", viewer.steps, name="steps"),
    path("review.json", reviews.review, name="review"),
]
match: list[URLPattern | URLResolver] = [
    path("", matches.match, name="match"),
    path("download.<str:suffix>", matches.download, name="download"),
    path("rivalry.json", matches.rivalry_json, name="rivalry"),
    path("seal/", seals.of_match, name="match_seal"),
    path("replay/", include(replay)),
]

app_name = "history"
urlpatterns = [
    path("history/", players.my_history, name="index"),
    path("history/history.csv", players.my_history_csv, name="csv"),
    path("history/upload/", uploads.upload, name="upload"),
    path("history/upload/<slug:key>/", include(replay)),
    path("leaderboard/", players.leaderboard, name="leaderboard"),
    path("players/<int:pk>/", players.profile, name="profile"),
    path("sealed-deals/", seals.explained, name="seal"),
    path("hand/<str:token>/", include(replay)),
    path("t/<slug:code>/sheet/", matches.sheet_at_table, name="sheet"),
    path("t/<slug:code>/evening/", evenings.evening, name="evening"),
    path("t/<slug:code>/evening/<slug:day>/", evenings.evening, name="evening"),
    path("t/<slug:code>/evenings/", tallies.page, name="evenings"),
    path("t/<slug:code>/evenings/start/", tallies.start_again, name="tally_start"),
    path("t/<slug:code>/evenings/join/", tallies.join_to_last, name="tally_join"),
    path("t/<slug:code>/tonight.json", evenings.tonight, name="tonight"),
    path("t/<slug:code>/tally.json", tallies.as_json, name="tally_json"),
    path("t/<slug:code>/tally.csv", tallies.as_csv, name="tally_csv"),
    path("t/<slug:code>/match/<int:number>/", include(match)),
]
