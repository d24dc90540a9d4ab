"""The course of strategy: its lessons, and their positions."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from games.catalog import GAMES, games_with
from games.engine.actions import spell_action
from games.practice import opening, puzzles
from games.practice.course import Lesson, lessons
from games.web.games import game_or_404
from games.web.refused import Refused


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    courses = [(game, lessons(slug).values()) for slug, game in games_with("course").items()]
    return render(request, "practice/index.html", {"courses": courses})


@require_safe
def course(request: HttpRequest, game: str) -> HttpResponse:
    return redirect(f"{reverse('practice:index')}#{game_or_404(game, 'course').slug}")


@require_safe
def lesson(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    context = {
        "lesson": _lesson(game, slug),
        "game": GAMES[game],
        "number": list(lessons(game)).index(slug) + 1,
        "count": len(lessons(game)),
        "following": _following(game, slug),
    }
    return render(request, "practice/lesson.html", context)


@require_safe
@ensure_csrf_cookie
def positions(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    taught, following = _lesson(game, slug), _following(game, slug)
    posed = [
        puzzles.Posed(one.match, one.ask, reverse("practice:answer", args=[game, slug, number]))
        for number, one in enumerate(taught.positions, 1)
    ]
    onward = (
        ("Next lesson", reverse("practice:lesson", args=[game, following.slug]))
        if following
        else ("Finish", reverse("practice:course", args=[game]))
    )
    back = reverse("practice:lesson", args=[game, slug])
    return puzzles.page(request, GAMES[game], posed, title=taught.title, back=back, onward=onward)


@require_POST
def answer(request: HttpRequest, game: str, slug: str, number: int) -> HttpResponse:
    taught = _lesson(game, slug)
    if not 1 <= number <= len(taught.positions):
        raise Http404("This lesson has no such position.")
    position = taught.positions[number - 1]
    if "play" in request.POST:
        back = f"{reverse('practice:positions', args=[game, slug])}?position={number}"
        return opening.open_at(request, position.match, 0, back=back)
    if "action" not in request.POST:
        return puzzles.verdict(right=False, say=position.why, show=position.answers[0])
    action = spell_action(request.POST["action"])
    if action in position.answers:
        return puzzles.verdict(right=True, say=position.why)
    if action not in position.wrong:
        raise Refused("That is not one of your choices here.", "invalid")
    return puzzles.verdict(right=False, say=position.wrong[action])


def _lesson(game: str, slug: str) -> Lesson:
    if slug not in lessons(game_or_404(game, "course").slug):
        raise Http404("There is no such lesson.")
    return lessons(game)[slug]


def _following(game: str, slug: str) -> Lesson | None:
    course = list(lessons(game).values())
    return dict(zip(lessons(game), course[1:], strict=False)).get(slug)
