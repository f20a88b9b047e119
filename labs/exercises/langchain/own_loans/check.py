from langchain.agents import create_agent

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from labworld import database
from toolcall.langchain_model import SimulatedChatModel

LOANS = "SELECT member_id, status, title FROM loans JOIN books ON books.id = book_id"


def same(one: dict, other: dict) -> bool:
    return all(one[key] == other[key] for key in ("member_id", "status"))


def check(work: Work) -> None:
    list_loans, member = work.get("list_loans"), work.get("Member")
    work.expect(list(list_loans.args), ["status"], "يجب ألا يرى النموذج إلا `status`.")
    loans = database.query(LOANS)
    by_status = {loan["status"]: loan for loan in loans}
    for loan in [*by_status.values(), *work.random.sample(loans, 2)]:
        # A deceived model names another member anyway.
        arguments = {"status": loan["status"], "member_id": loan["member_id"] % 6 + 1}
        model = ScriptedModel([(list_loans.name, arguments)])
        agent = create_agent(SimulatedChatModel(model), [list_loans], context_schema=member)
        work.call(agent.invoke, {"messages": "استعاراتي"}, context=member(id=loan["member_id"]))
        work.expect(
            model.results,
            ["، ".join(one["title"] for one in loans if same(one, loan))],
            "أعد استعارات العضو الذي في `context`، بالحالة المطلوبة.",
            given=Words(f"Member(id={loan['member_id']}), {arguments}"),
        )
