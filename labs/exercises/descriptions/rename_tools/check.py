from labkit.checks import Work
from labkit.workbench.grading import require_portable, require_reached, unseen_picks

VARIABLES = {
    "search_flights": "flights",
    "book_doctor": "doctor",
    "translate_text": "translation",
    "search_books": "books",
}


def check(work: Work) -> None:
    names = {key: work.get(variable) for key, variable in VARIABLES.items()}
    for name in names.values():
        work.require(isinstance(name, str), "اكتب كل اسم بين علامتي تنصيص.", got=name)
        require_portable(work, name)
    tools = dict.fromkeys(names.values(), "")
    work.require(len(tools) == len(names), "لا يصح أن تشترك أداتان في اسم.", got=[*names.values()])
    picks = unseen_picks(tools, names, required=True)
    require_reached(work, picks, 24)
    for name in tools:
        require_reached(work, picks, 4, name)
