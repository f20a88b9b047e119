"""A small case file, and a model that says what a test tells it to."""

import json

TEXT = {"type": "string"}
TOOLS = [
    {
        "name": "book_visit",
        "description": "يحجز موعدًا في العيادة.",
        "parameters": {
            "type": "object",
            "properties": {
                "time": TEXT,
                "people": {"type": "integer", "default": 1},
                "urgent": {"type": "boolean"},
                "patient": {"type": "object"},
                "tags": {"type": "array"},
            },
        },
    },
    {
        "name": "get_weather",
        "description": "يعيد حالة الطقس في مدينة.",
        "parameters": {"type": "object", "properties": {"city": TEXT}, "required": ["city"]},
    },
]


def file_of(*cases, **settings):
    return {"tools": TOOLS, "cases": list(cases), **settings}


def calling(*calls):
    """Each call is a name, or a name and its arguments."""
    pairs = [(call, {}) if isinstance(call, str) else call for call in calls]
    made = [
        {"id": f"c{at}", "function": {"name": name, "arguments": _text(arguments)}}
        for at, (name, arguments) in enumerate(pairs)
    ]
    return {"role": "assistant", "content": None if made else "حسنًا", "tool_calls": made}


def _text(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


class Replies:
    """Gives its replies in turn, and then the last one again. An exception is raised."""

    def __init__(self, *replies):
        self.replies, self.asked = replies, []

    def respond(self, messages, tools):
        self.asked.append(messages)
        reply = self.replies[min(len(self.asked), len(self.replies)) - 1]
        if isinstance(reply, BaseException):
            raise reply
        return reply
