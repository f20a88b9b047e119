from openai import BadRequestError, OpenAI

client = OpenAI()


def send(messages: list, **options: list) -> None:
    request: dict = {"model": "gpt-5.5", "messages": messages, **options}
    client.chat.completions.create(**request)


def offer_search(question: str) -> None:
    schema = {"type": "object", "properties": {"title": {"type": "string"}}}
    function = {"name": "books.search", "description": "يبحث عن كتاب.", "parameters": schema}
    tool = {"type": "function", "function": function}
    send([{"role": "user", "content": question}], tools=[tool])


def offer_strict(question: str) -> None:
    schema = {
        "type": "object",
        "properties": {"title": {"type": "string"}, "year": {"type": "integer"}},
        "required": ["title"],
    }
    function = {"name": "find_edition", "parameters": schema, "strict": True}
    tool = {"type": "function", "function": function}
    send([{"role": "user", "content": question}], tools=[tool])


def send_results(messages: list, results: dict) -> None:
    answers = []
    for call_id, content in results.items():
        answers.append({"role": "tool", "tool_call_id": call_id, "content": content})
    send(messages + answers)


def send_recent(messages: list, keep: int) -> None:
    recent = messages[-keep:]
    send(recent)


def ask_responses(question: str, tools: list) -> None:
    client.responses.create(model="gpt-6.1-sol", input=question, tools=tools)


if __name__ == "__main__":
    hours = {"name": "opening_hours", "arguments": "{}"}
    call = {"id": "call_1", "type": "function", "function": hours}
    chat = [
        {"role": "user", "content": "متى تفتحون؟"},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "call_1", "content": "في التاسعة"},
        {"role": "user", "content": "شكرًا"},
    ]
    tools = [{"type": "function", "function": {"name": "opening_hours"}}]
    trials: list = [
        (offer_search, ["مرحبًا"]),
        (offer_strict, ["مرحبًا"]),
        (send_results, [chat[:2], {}]),
        (send_recent, [chat, 2]),
        (ask_responses, ["مرحبًا", tools]),
    ]
    for function, arguments in trials:
        try:
            function(*arguments)
            print(function.__name__, "OK")
        except BadRequestError as error:
            print(function.__name__, error.param, error.message, sep="\n  ")
