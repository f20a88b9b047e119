# message: كانت `note` اختيارية
from toolcall.formats import strict_problems

schema = {
    "type": "object",
    "properties": {
        "title": {"type": "string"},
        "note": {"type": "string"},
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
