from copy import deepcopy

from labkit.checks import Work


def check(work: Work) -> None:
    def fill(properties: dict, arguments: dict, expected: dict, message: str) -> None:
        schema, sent = {"type": "object", "properties": deepcopy(properties)}, dict(arguments)
        got = work.call("with_defaults", schema, sent)
        work.expect(got, expected, message)
        work.expect(sent, arguments, "غيّرت القاموس الذي وصلك. اعمل على نسخة منه.")
        work.require(got is not sent, "أعد قاموسًا جديدًا، ولو لم يكن فيه ما يُملأ.")
        work.expect(
            schema["properties"], properties, "غيّرت المخطط، وستحتاج إليه الاستدعاءات التالية."
        )

    for name in ("limit", "copies", "page"):
        usual, chosen = work.random.sample(range(1, 50), 2)
        number = {name: {"type": "integer", "default": usual}}
        fill(number, {}, {name: usual}, "ضع القيمة الافتراضية للخاصية الغائبة.")
        fill(number, {name: chosen}, {name: chosen}, "أبقِ القيمة التي أرسلها النموذج.")
        fill(number, {name: 0}, {name: 0}, "الصفر قيمة أرسلها النموذج، وليس غيابًا.")
        fill({name: {"type": "integer"}}, {}, {}, "ما ليس له `default` يبقى غائبًا.")
    flag = {"query": {"type": "string"}, "exact": {"type": "boolean", "default": False}}
    asked = {"query": "الفلك"}
    fill(flag, asked, asked | {"exact": False}, "القيمة الافتراضية قد تكون `False`، فتُملأ أيضًا.")
    for empty in (None, "", False, list[str]()):
        name, other = work.word(), work.word()
        usual_text = {name: {"default": "عادي"}}
        fill(usual_text, {name: empty}, {name: empty}, "هذه قيمة أرسلها النموذج، وإن كانت فارغة.")
        both: dict = usual_text | {other: {"default": empty}}
        message = "املأ كل خاصية غائبة لها `default`، أيًا كانت قيمته."
        fill(both, {}, {name: "عادي", other: empty}, message)
        message = "أبقِ الوسائط كما وصلت، ولو لم يذكرها المخطط."
        fill(usual_text, {other: 1}, {name: "عادي", other: 1}, message)
