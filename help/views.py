from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games.accounts import guests, limits, too_many
from help.contact import BY_ADDRESS, ContactForm, mail_to_support
from help.models import Article, Message
from help.rules_search import search_rules
from help.search import is_about, search


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    question = request.GET.get("q", "").strip()[:200]
    articles = Article.objects.filter(published=True)
    found = search(articles, question) if question else []
    context = {
        "question": question,
        "found": found,
        "passages": search_rules(question) if question else [],
        "articles_first": found and is_about(found[0], question),
        "articles": articles,
    }
    return render(request, "help/index.html", context)


@require_safe
def article(request: HttpRequest, slug: str) -> HttpResponse:
    published = Article.objects.filter(published=True)
    article = get_object_or_404(published, slug=slug)
    related = published.filter(section=article.section).exclude(slug=slug)
    return render(request, "help/article.html", {"article": article, "related": related})


def _contact_refused(request: HttpRequest, message: str) -> HttpResponse:
    form = ContactForm(request.POST)
    form.add_error(None, message)
    return render(request, "help/contact.html", {"form": form})


@too_many.shown_by(_contact_refused)
@require_http_methods(["GET", "HEAD", "POST"])
def contact(request: HttpRequest) -> HttpResponse:
    player = guests.writer_of(request)
    if request.method != "POST":
        form = ContactForm(initial={"email": player.email if player else ""})
        return render(request, "help/contact.html", {"form": form})
    form = ContactForm(request.POST)
    if not form.is_valid():
        return render(request, "help/contact.html", {"form": form}, status=400)
    limits.check(BY_ADDRESS, limits.address(request))
    mail_to_support(Message.objects.create(player=player, **form.cleaned_data))
    messages.success(request, "Thank you. Your message is with the people who run this site.")
    return redirect("help:index")
