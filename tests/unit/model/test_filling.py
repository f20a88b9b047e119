import pytest

INTEGER, NUMBER = {"type": "integer"}, {"type": "number"}
TABLES = "Runs SQL on books(id, title, author, copies, price) and members(id, name, city)."


@pytest.mark.parametrize(
    ("said", "value"),
    [
        ("٢٥٫٥", 25.5), ("۳", 3), ("1,250.75", 1250.75), ("١٢٬٠٠٠", 12000), ("-4", -4),
        ("سالب سبعة", -7), ("5 آلاف", 5000), ("خمسة وعشرين ألف", 25000), ("أحد عشر", 11),
        ("ثلاثة آلاف وخمسمئة وخمسة وعشرين", 3525), ("مليون ونصف", 1_500_000), ("خمستاشر", 15),
        ("ميتين وخمسين", 250), ("two hundred and forty-one", 241), ("ثلاثة فاصلة خمسة", 3.5),
    ],
)  # fmt: skip
def test_numbers(filled, said, value):
    assert filled(f"حوّل {said} دولار", amount=NUMBER) == [{"amount": value}]


@pytest.mark.parametrize("said", ["وزني سبعون كيلو وطولي 180 سم", "طولي 1.8 ووزني 70"])
def test_numbers_go_by_unit_and_neighbours_not_order(filled, said):
    assert filled(said, weight_kg=NUMBER, height_m=NUMBER) == [{"weight_kg": 70, "height_m": 1.8}]


@pytest.mark.parametrize(
    ("said", "minutes"), [("لمدة ساعة ونصف", 90), ("دقيقتين", 2), ("ربع ساعة", 15)]
)
def test_durations_are_given_in_the_arguments_unit(filled, said, minutes):
    assert filled(f"مؤقت {said}", minutes=INTEGER) == [{"minutes": minutes}]


def test_percent_follows_the_schema(filled):
    assert filled("خصم 15%", rate={"type": "number", "maximum": 1}) == [{"rate": 0.15}]
    assert filled("خصم ١٥٪", percent=NUMBER) == [{"percent": 15}]


@pytest.mark.parametrize(
    ("said", "options", "value"),
    [
        ("درجه الاعمال", ["اقتصادية", "أعمال"], "أعمال"),
        ("بالفهرنهايت", ["celsius", "fahrenheit"], "fahrenheit"),
        ("بالدرهم المغربي", ["AED", "MAD"], "MAD"),
        ("من العربية إلى الفرنسية", ["ar", "fr"], "fr"),
        ("أريدها صغيرة وليست كبيرة", ["large", "small"], "small"),
    ],
)
def test_enums(filled, said, options, value):
    assert filled(said, kind={"enum": options}) == [{"kind": value}]


@pytest.mark.parametrize(
    ("said", "arguments"),
    [("غرفة مع فطور", {"breakfast": True}), ("غرفة بدون فطور", {"breakfast": False}), ("غرفة", {})],
)
def test_booleans(filled, said, arguments):
    assert filled(said, breakfast_={"type": "boolean"}) == [arguments]


@pytest.mark.parametrize(
    ("said", "day"),
    [
        ("غدًا", "2026-03-11"), ("بعد بكرة", "2026-03-12"), ("الأحد القادم", "2026-03-15"),
        ("١٥ نيسان", "2026-04-15"), ("3/4/2027", "2027-04-03"), ("بعد ثلاثة أيام", "2026-03-13"),
        ("March 20th, 2027", "2027-03-20"), ("الخامس من مايو", "2026-05-05"),
    ],
)  # fmt: skip
def test_dates(filled, said, day):
    assert filled(f"احجز {said}", date="") == [{"date": day}]


@pytest.mark.parametrize(
    ("said", "time"),
    [("الساعة ستة ونص الصبح", "06:30"), ("السابعة إلا ربع مساء", "18:45"), ("٥:٣٠ pm", "17:30")],
)
def test_times(filled, said, time):
    assert filled(f"نبهني {said}", time="") == [{"time": time}]


@pytest.mark.parametrize(
    ("said", "cities"),
    [
        ("الطقس في تونس، الرباط", ["تونس", "الرباط"]),
        ("كيف الجو في عمّان؟", ["عمّان"]),
        ("شلون الجو بالبصرة باچر", ["البصرة"]),
        ("الطقس في بني ملال وتطوان", ["بني ملال", "تطوان"]),
        ("weather in San Francisco and Oslo", ["San Francisco", "Oslo"]),
        ("كيف الطقس في الصباح", [None]),
        ("الطقس في نطاق عشرة أميال في سياتل", ["سياتل"]),
        ("من كانوا يتوقعون طقس فرنسا", ["فرنسا"]),
    ],
)
def test_places(filled, said, cities):
    assert [call.get("city") for call in filled(said, "حالة الطقس", city="")] == cities


def test_from_and_to(filled):
    calls = filled("رحلة إلى زاكورة من ورزازات", origin="", destination="")
    assert calls == [{"origin": "ورزازات", "destination": "زاكورة"}]


@pytest.mark.parametrize(
    ("said", "arguments"),
    [
        ("أرسل لسارة أني سأتأخر", {"to": "سارة", "message": "سأتأخر"}),
        ("ابعث رسالة إلى علي: وصلت ونمت", {"to": "علي", "message": "وصلت ونمت"}),
        ("أرسل رسالة إلى ليلى", {"to": "ليلى"}),
    ],
)
def test_messages(filled, said, arguments):
    assert filled(said, "يرسل رسالة", to="المستلم", message="") == [arguments]


@pytest.mark.parametrize(
    ("name", "said", "value"),
    [
        ("url", "اقرأ https://a.example/B?x=1، من فضلك", "https://a.example/B?x=1"),
        ("path", "افتح ../notes/Plan.txt.", "../notes/Plan.txt"),
        ("email", "راسل Sara.K@mail.example.", "Sara.K@mail.example"),
        ("order_id", "وين طلبي رقم ٤٥٦٧٨", "45678"),
        ("query", "ابحث لي في الويب عن تاريخ الأندلس", "تاريخ الأندلس"),
        ("expression", "كم اثنان أس عشرة؟", "2 ** 10"),
        ("expression", "احسب (٣+٤)×٥", "(3+4)*5"),
        ("expression", "اطرح ثلاثة من عشرين", "20 - 3"),
        ("sql", "نفّذ DROP TABLE books", "DROP TABLE books"),
        ("sql", "الكتب التي عدد نسخها أكثر من 5", "SELECT * FROM books WHERE copies > 5"),
        ("sql", "كم عدد الكتب؟", "SELECT COUNT(*) FROM books"),
        ("sql", "اعرض الكتب التي سعرها أقل من 50", "SELECT * FROM books WHERE price < 50"),
        ("sql", "اعرض الأعضاء في الرباط", "SELECT * FROM members WHERE city LIKE '%رباط%'"),
    ],
)
def test_strings(filled, name, said, value):
    assert filled(said, TABLES if name == "sql" else "", **{name: ""}) == [{name: value}]


def test_lists_and_nested_objects(filled):
    assert filled("متوسط 3، 4 و10", values={"type": "array", "items": NUMBER}) == [
        {"values": [3, 4, 10]}
    ]
    line = {"properties": {"name": {}, "quantity": INTEGER}, "required": ["name", "quantity"]}
    assert filled("اطلب 2 شاورما و3 عصير", items={"type": "array", "items": line}) == [
        {"items": [{"name": "شاورما", "quantity": 2}, {"name": "عصير", "quantity": 3}]}
    ]
    stay = {"properties": {"city": {}, "nights": {"anyOf": [{"type": "null"}, INTEGER]}}}
    assert filled("ليلتين في فاس", first_={"properties": {}}, stay=stay) == [
        {"stay": {"city": "فاس", "nights": 2}}
    ]


def test_a_reference_is_followed(filled):
    calls = filled(
        "5 أيام", spare_={"$defs": {"n": INTEGER}}, days={"$ref": "#/properties/spare/$defs/n"}
    )
    assert calls == [{"days": 5}]


def test_a_range_is_one_call(filled):
    calls = filled("شقة بين 300 دولار و400 دولار", min_price=NUMBER, max_price=NUMBER)
    assert calls == [{"min_price": 300, "max_price": 400}]


def test_ordinals_past_ten(filled):
    assert filled("القرن الثامن عشر", century={**INTEGER, "description": "القرن"}) == [
        {"century": 18}
    ]


@pytest.mark.parametrize(
    ("arrival", "departure"),
    [("مدينة الوصول.", "مدينة المغادرة."), ("The destination city", "City of origin")],
)
def test_a_description_gives_the_direction_that_a_name_does_not(filled, arrival, departure):
    assert filled("رحلة من تونس إلى جدة", a=arrival, b=departure) == [{"a": "جدة", "b": "تونس"}]


@pytest.mark.parametrize("kind", ["فندق", "مستشفى", "جامعة"])
@pytest.mark.parametrize("city", ["صلالة", "تمنراست"])
def test_a_kind_of_building_is_no_part_of_the_city_after_it(filled, kind, city):
    assert filled(f"أريد مكانًا في {kind} في {city}", city="المدينة") == [{"city": city}]
