from toolcall import validate

schema = {
    "type": "object",
    "properties": {
        "card": {"type": "string"},
        "books": {"type": "array"},
        "days": {"type": "integer"},
    },
}

wrong = {"card": "12", "books": [{}], "days": 90}
problems = validate(schema, wrong)
print("عدد المخالفات:", len(problems))
for problem in problems:
    print(problem.message)
