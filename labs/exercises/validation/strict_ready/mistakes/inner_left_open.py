# message: ما زال المخطط يخالف
from toolcall.formats import strict_problems

schema = {
    "type": "object",
    "properties": {
        "title": {"type": "string"},
        "note": {"type": ["string", "null"]},
        "address": {
            "type": "object",
            "properties": {
                "city": {"type": "string"},
                "floor": {"type": ["integer", "null"]},
            },
            "required": ["city", "floor"],
        },
    },
    "required": ["title", "note", "address"],
    "additionalProperties": False,
}
