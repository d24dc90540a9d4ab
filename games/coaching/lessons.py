"""The lesson of the course that teaches each kind of mistake."""

from games.practice.course import Lesson, lessons

KINDS_TAUGHT = {
    "euchre": {
        "ordering-up": "passed overbid",
        "calling-next": "missed-next wrong-suit",
        "going-alone": "missed-loner thin-loner",
        "discarding": "discarded-trump discarded-ace no-void",
        "leading-trump": "no-trump-lead extra-trump-lead low-trump-lead high-trump-lead",
        "leading-on-defence": "trump-to-makers no-ace-lead",
        "helping-partner": "trumped-partner overtook-partner left-to-partner let-go too-high "
        "too-low wasted-trump wrong-throw",
        "defending-a-loner": "ace-to-loner threw-stopper",
    },
    "sheepshead": {
        "picking": "passed overbid thin-double missed-double",
        "burying": "buried-trump no-void thin-bury",
        "calling-an-ace": "buried-call thin-loner missed-loner long-call",
        "leading-trump": "no-trump-lead extra-trump-lead low-trump-lead trump-to-picker "
        "high-trump-lead early-called-lead",
        "finding-the-partner": "no-called-lead",
        "schmearing": "no-schmear gave-points early-schmear wrong-throw",
        "trumping-in": "overtook-friend no-trump-in wasted-trump too-high too-low kept-counter",
        "counting-points": "let-go leaster-trick",
    },
}


def lesson_for(game: str, kind: str) -> Lesson:
    slug = next(slug for slug, kinds in KINDS_TAUGHT[game].items() if kind in kinds.split())
    return lessons(game)[slug]
