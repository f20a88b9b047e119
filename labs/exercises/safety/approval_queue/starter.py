from collections.abc import Callable
from copy import deepcopy

from labworld import office

pending: dict = {}


def hold(call_id: str, function: Callable, arguments: dict) -> None:
    pending[call_id] = (function, arguments)


def decide(call_id: str, answer: object) -> object:
    function, arguments = pending[call_id]
    if answer:
        return function(**arguments)
    return None


mail = {"to": "salma@mail.example", "subject": "تذكير", "body": "أعد الكتاب"}
hold("c1", office.send_email, mail)
hold("c2", office.send_email, mail)
mail["to"] = "x@outside.example"  # تغيّر العنوان بعد عرضه
decide("c1", True)
decide("c1", True)  # ضغطة ثانية
decide("c2", "لا")
print([sent["to"] for sent in office.outbox])
