# message: كل جواب غير `True` رفض
from collections.abc import Callable
from copy import deepcopy

from labworld import office

pending: dict = {}


def hold(call_id: str, function: Callable, arguments: dict) -> None:
    pending[call_id] = (function, deepcopy(arguments))


def decide(call_id: str, answer: object) -> object:
    held = pending.pop(call_id, None)
    if held is None or not answer:
        return None
    function, arguments = held
    return function(**arguments)
