from toolcall import validate


def close(schema: dict) -> dict:
    # هذا يغلق المستوى الأعلى وحده
    return schema | {"additionalProperties": False}


book = {"type": "object", "properties": {"title": {"type": "string"}}}
order = {"type": "object", "properties": {"books": {"type": "array", "items": book}}}

problems = validate(close(order), {"books": [{"title": "الأيام", "price": 0}]})
print([problem.path for problem in problems])
