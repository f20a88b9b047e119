from openai import OpenAI

from toolcall import execute_call, tool

client = OpenAI()
PREFIX = "transfer_to_"
MAX_HANDOFFS = 2
ASK_A_PERSON = "لم أجد من يختص بطلبك. هل أحوّلك إلى موظف؟"


def chat(session: dict, agents: dict, text: str) -> str:
    messages = session["messages"]
    messages.append({"role": "user", "content": text})
    system, tools = agents[session["agent"]]
    for _ in range(8):
        sent: list = [{"role": "system", "content": system}, *messages]
        offered = [one.definition for one in tools]
        completion = client.chat.completions.create(model="gpt-5.5", messages=sent, tools=offered)
        reply = completion.choices[0].message
        messages.append(reply.to_dict())
        calls = messages[-1].get("tool_calls")
        if not calls:
            return reply.content or ""
        for call in calls:
            messages.append(execute_call(call, tools))
    return ASK_A_PERSON


@tool
def transfer_to_billing() -> str:
    """يسلّم المحادثة إلى من يسدد الغرامات."""
    return "وصل طلب التسليم"


@tool
def pay_fine(member_id: int) -> str:
    """يسدد غرامة عضو."""
    return f"سُددت غرامة {member_id}"


if __name__ == "__main__":
    team = {
        "desk": ("أنت موظف الاستقبال.", [transfer_to_billing]),
        "billing": ("أنت محاسب المكتبة.", [pay_fine]),
    }
    visit = {"agent": "desk", "messages": []}
    print(chat(visit, team, "سدد غرامة العضو 4821"), visit["agent"])
