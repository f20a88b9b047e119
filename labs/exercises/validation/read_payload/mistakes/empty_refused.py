# message: النص الفارغ يعني
import json


def refuse_constant(name: str) -> None:
    raise ValueError(f"{name} ليس عددًا في JSON")


def unique_keys(pairs: list) -> dict:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("في الحمولة مفتاح مكرر")
    return dict(pairs)


def read_payload(text: str) -> dict:
    value = json.loads(text, parse_constant=refuse_constant, object_pairs_hook=unique_keys)
    if not isinstance(value, dict):
        raise ValueError("يجب أن تكون الوسائط كائن JSON")
    return value
