"""The home page's cards of routes and of modules."""

from html import escape

from istidaa.content.course import Module, Page, modules
from istidaa.content.routes import Route, load_routes
from istidaa.markup.fragments import inline

LISTED_LESSONS = 4


def render_routes() -> str:
    course = modules()
    cards = (
        _route(route, lessons) for route in load_routes() if (lessons := route.lessons(course))
    )
    return f'<ul class="is-routes">{"".join(cards)}</ul>'


def _route(route: Route, lessons: list[Page]) -> str:
    counts = _counts(lessons, sum(len(route.exercises(page)) for page in lessons))
    if len(lessons) <= LISTED_LESSONS:
        links = "".join(f'<li><a href="{p.url}">{escape(p.title)}</a></li>' for p in lessons)
        way = f"<ol>{links}</ol>"
    else:
        way = f'<a href="{lessons[0].url}">ابدأ<span class="is-visually-hidden">: '
        way += f"{escape(route.title)}</span></a>"
    return (
        f'<li class="is-card"><strong>{escape(route.title)}</strong>'
        f'<span class="is-chip">نحو {duration(sum(map(route.minutes, lessons)))}</span>'
        f"<span>{inline(route.goal)}</span>{way}<small>{counts}</small></li>"
    )


def duration(minutes: float) -> str:
    """Rounded, since it is an estimate, and with the noun in the form that its number takes."""
    if minutes < 115:
        count, (few, many) = max(5, 5 * round(minutes / 5)), ("دقائق", "دقيقة")
    else:
        count, (few, many) = round(minutes / 60), ("ساعات", "ساعة")
    if count == 2:
        return "ساعتين"
    return f"{count} {few if 3 <= count % 100 <= 10 else many}"


def render_path() -> str:
    cards = (_module(module) for module in modules() if not module.optional)
    return f'<ol class="is-path">{"".join(cards)}</ol>'


def _module(module: Module) -> str:
    counts = _counts(module.lessons, sum(len(page.exercises) for page in module.lessons))
    return (
        f'<li><a class="is-card" href="{module.id}/"><strong>{escape(module.title)}</strong>'
        f"<span>{inline(module.description)}</span><small>{counts}</small></a></li>"
    )


def _counts(pages: list[Page], exercises: int) -> str:
    lessons = sum(page.path.stem not in ("challenge", "summary") for page in pages)
    return f"الدروس: {lessons} · التمارين: {exercises}"
