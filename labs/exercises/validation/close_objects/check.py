from copy import deepcopy

from labkit.checks import Words, Work
from toolcall import validate

VERDICTS = {True: Words("مقبولة"), False: Words("مرفوضة")}
PLACES = {
    "": "أغلق الكائن الأعلى.",
    "o": "أغلق الكائن الذي داخل `properties` أيضًا.",
    "oa": "أغلق الكائن الذي في `items` أيضًا.",
    "ooo": "أغلق الكائنات في كل عمق: لتستدعِ الدالة نفسها.",
    "oaaoa": "أغلق الكائنات في كل عمق، وداخل القوائم المتداخلة أيضًا.",
}


def nest(layers: str, name: str, innermost: dict) -> tuple[dict, object]:
    """A schema and a value, wrapped in objects (o) and arrays (a)."""
    schema: dict = {"type": "object", "properties": {"copies": {"type": "integer"}}}
    value: object = innermost
    for layer in reversed(layers):
        if layer == "o":
            schema, value = {"type": "object", "properties": {name: schema}}, {name: value}
        else:
            schema, value = {"type": "array", "items": schema}, [value]
    return schema, value


def check(work: Work) -> None:
    for layers, message in PLACES.items():
        name = work.random.choice(["order", "member", "shelf"])
        schema = nest(layers, name, {})[0]
        original = deepcopy(schema)
        closed = work.call("close", schema)
        work.require(isinstance(closed, dict), "أعد المخطط المغلق قاموسًا.")
        work.expect(schema, original, "تغيّر المخطط الأصلي. اعمل على نسخة في كل مستوى.")
        for innermost, accepted, why in (
            ({"copies": 2}, True, "الوسائط السليمة يجب أن تبقى مقبولة."),
            ({"copies": "2"}, False, "أبقِ بقية القيود كما كانت."),
            ({"copies": 2, "free": True}, False, message),
        ):
            value = nest(layers, name, innermost)[1]
            valid = not validate(closed, value)
            work.expect(VERDICTS[valid], VERDICTS[accepted], why, given=value)
    check_other_shapes(work)


def check_other_shapes(work: Work) -> None:
    """Objects that list nothing or are open on purpose, and rules that must survive."""
    name = work.word()
    text = {"type": "string", "pattern": "^M", "maxLength": work.random.randint(4, 9)}
    books = {"type": "array", "items": text, "minItems": 1, "description": "الكتب"}
    named = {"type": "object", "properties": {name: books, "items": text}, "required": ["items"]}
    for inner, message in (
        ({"type": "object"}, "الكائن الذي ليس له `properties` يُغلق أيضًا."),
        (named | {"additionalProperties": True}, "أغلق الكائن ولو كُتب فيه أنه مفتوح."),
        (named | {"additionalProperties": text}, "أغلق الكائن ولو كُتب فيه أنه مفتوح."),
    ):
        closed = work.call("close", {"type": "object", "properties": {name: deepcopy(inner)}})
        got = dict(closed["properties"][name])
        work.require(got.pop("additionalProperties", None) is False, message)
        wanted: dict = {"properties": {}} | inner
        wanted.pop("additionalProperties", None)
        message = "أبقِ بقية القيود كما كانت، ولا تضف شيئًا إلى ما ليس كائنًا."
        work.expect({"properties": {}} | got, wanted, message)
