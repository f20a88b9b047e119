"""Names, enums by meaning, and SQL that covers the whole question."""

from datetime import date

import pytest

from labworld import database
from toolcall.model.filling.sql.select import find_sql
from toolcall.model.language.reading import Passage

TABLES = (
    "books(id, title, author_id, subject, copies) authors(id, name, birthplace, died) "
    "loans(id, book_id, status: open|late|returned) members(id, name, city)"
)


def sql_for(question):
    unread = []
    return find_sql(Passage(question), TABLES, date(2026, 3, 10), unread), unread


@pytest.mark.parametrize("name", ["ليلى حسن", "ليلى منصور", "عبد الرحمن العتيبي"])
def test_a_name_keeps_its_family_name_and_is_never_an_address(filled, name):
    assert filled(f"اسمي {name} وبريدي laila@example.com", name="اسم الشخص") == [{"name": name}]


def test_a_thing_is_named_without_the_words_around_it(filled):
    assert filled("شيل pandas من المشروع", package="") == [{"package": "pandas"}]


def test_an_enum_value_is_known_by_its_sound(filled):
    calls = filled("بند البلوتوث", radio={"enum": ["wifi", "bluetooth"]})
    assert calls == [{"radio": "bluetooth"}]


def test_sql_joins_by_keys():
    rows = database.query(sql_for("من مؤلف كتاب البخلاء؟")[0])
    assert [row["name"] for row in rows] == ["الجاحظ"]


def test_sql_keeps_its_conditions():
    assert sql_for("كم عدد الإعارات المتأخرة؟")[0].endswith("loans WHERE status = 'late'")
    assert sql_for("الأعضاء في جدة")[0].endswith("WHERE city LIKE '%جدة%'")


@pytest.mark.parametrize(
    ("question", "word"),
    [("الكتب الممزقة", "الممزقة"), ("احذف كل الكتب", "احذف"), ("هل عندكم روايات؟", "روايات")],
)
def test_sql_declines_what_it_cannot_express(question, word):
    assert sql_for(question) == (None, [word])


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("اتصل بكامل درويش", "كامل درويش"),
        ("أرسل التقرير كامل إلى منى حداد", "منى حداد"),
        ("سجل مريضًا اسمه يزن الخطيب عمر 30", "يزن الخطيب"),
        ("أعط عمر 30 ريالًا", "عمر"),
    ],
)
def test_a_word_that_is_also_a_name_is_read_by_its_place(filled, said, name):
    assert filled(said, name="اسم الشخص") == [{"name": name}]


@pytest.mark.parametrize(
    ("said", "items"),
    [
        ("أضف حليب وخبز وورق عنب للقائمة", ["حليب", "خبز", "ورق عنب"]),
        ("ابعت لسيف وهدى وعلي", ["سيف", "هدى", "علي"]),
    ],
)
def test_lists(filled, said, items):
    name = "items" if "أضف" in said else "recipients"
    assert filled(said, **{name: {"type": "array", "items": {"type": "string"}}}) == [{name: items}]


@pytest.mark.parametrize("said", ["من الدمام إلى تبوك", "أبغى رحلة إلى تبوك من الدمام"])
def test_direction_follows_the_prepositions_and_not_the_order(filled, said):
    calls = filled(said, origin="", destination="")
    assert calls == [{"origin": "الدمام", "destination": "تبوك"}]
