from labkit.checks import Work
from labkit.workbench.grading import read_tools, require_reached, require_restraint, unseen_picks

NAMES = ["book_hotel", "order_taxi", "find_restaurant", "book_doctor"]


def check(work: Work) -> None:
    tools = read_tools(work)
    work.expect(sorted(tools), sorted(NAMES), "أبقِ الأدوات الأربع بأسمائها.")
    picks = unseen_picks(tools, {name: name for name in NAMES})
    require_reached(work, picks, 20)
    for name in NAMES:
        require_reached(work, picks, 3, name)
    require_restraint(work, picks, 14)
