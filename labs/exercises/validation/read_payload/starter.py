import json


def refuse_constant(name: str) -> None:
    ...


def unique_keys(pairs: list) -> dict:
    return dict(pairs)


def read_payload(text: str) -> dict:
    try:
        return json.loads(text)
    except ValueError:
        return {}


for payload in ('{"days": 3}', "", '{"to": "سار', '{"n": 1, "n": 2}'):
    try:
        print(read_payload(payload))
    except ValueError as error:
        print("مرفوضة:", error)
