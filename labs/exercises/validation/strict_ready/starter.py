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
                "floor": {"type": "integer"},
            },
            "required": ["city"],
        },
    },
    "required": ["title", "address"],
}

for problem in strict_problems(schema, "chat"):
    print(problem.message)
