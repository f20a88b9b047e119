from labkit.checks import Work


def check(work: Work) -> None:
    def fill(properties: dict, arguments: dict, expected: dict, message: str) -> None:
        schema, sent = {"type": "object", "properties": properties}, dict(arguments)
        work.expect(work.call("with_defaults", schema, sent), expected, message)
        work.expect(sent, arguments, "غيّرت القاموس الذي وصلك. اعمل على نسخة منه.")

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
