from langchain.agents import create_agent
from langgraph.checkpoint.memory import InMemorySaver

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall.langchain_model import SimulatedChatModel


def check(work: Work) -> None:
    model = ScriptedModel()
    agent = create_agent(SimulatedChatModel(model), checkpointer=InMemorySaver())
    said: dict[tuple[int, str], list[str]] = {}
    for member, conversation, message in (
        (1, "12", "ابدأ محادثة جديدة."),
        (2, "12", "رأى عضو محادثة غيره."),
        (1, "b", "اختلطت محادثتان للعضو نفسه."),
        (11, "2", "التقى معرّفان مختلفان. ضع بين القيمتين فاصلًا."),
        (1, "12", "نُسيت المحادثة. اجعل معرّفها ثابتًا."),
    ):
        texts = said.setdefault((member, conversation), [])
        texts.append(work.word())
        work.call("chat", agent, member, conversation, texts[-1])
        seen = [one["content"] for one in model.seen[-1] if one["role"] == "user"]
        work.expect(seen, texts, message, given=Words(f"العضو {member}، المحادثة `{conversation}`"))
