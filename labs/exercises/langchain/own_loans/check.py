from langchain.agents import create_agent

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from labworld import database
from toolcall.langchain_model import SimulatedChatModel

LOANS = "SELECT member_id, status, title FROM loans JOIN books ON books.id = book_id"


def check(work: Work) -> None:
    list_loans, member = work.get("list_loans"), work.get("Member")
    work.expect(list(list_loans.args), ["status"], "يجب ألا يرى النموذج إلا `status`.")
    for loan in work.random.sample(database.query(LOANS), 4):
        # A deceived model names another member anyway.
        arguments = {"status": loan["status"], "member_id": loan["member_id"] % 6 + 1}
        model = ScriptedModel([(list_loans.name, arguments)])
        agent = create_agent(SimulatedChatModel(model), [list_loans], context_schema=member)
        work.call(agent.invoke, {"messages": "استعاراتي"}, context=member(id=loan["member_id"]))
        work.expect(
            model.results,
            [loan["title"]],
            "أعد استعارات العضو الذي في `context`، بالحالة المطلوبة.",
            given=Words(f"Member(id={loan['member_id']}), {arguments}"),
        )
