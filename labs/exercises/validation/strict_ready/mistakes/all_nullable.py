# message: مطلوبة حقًا
from toolcall.formats import strict_problems

schema = {
    "type": "object",
    "properties": {
        "title": {"type": ["string", "null"]},
        "note": {"type": ["string", "null"]},
        "address": {
            "type": "object",
            "properties": {
                "city": {"type": "string"},
                "floor": {"type": ["integer", "null"]},
            },
            "required": ["city", "floor"],
            "additionalProperties": False,
        },
    },
    "required": ["title", "note", "address"],
    "additionalProperties": False,
}
