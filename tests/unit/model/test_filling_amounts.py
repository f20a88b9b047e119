"""Numbers, units, dates and times. Today is Tuesday 10 March 2026."""

import json
from datetime import date

import pytest

from toolcall import SimulatedModel
from toolcall.model.filling.arguments import fill
from toolcall.model.inputs.schemas import read_tool

INTEGER, NUMBER = {"type": "integer"}, {"type": "number"}


@pytest.mark.parametrize(
    ("said", "value"),
    [
        ("تمنطاش", 18), ("خمستعش", 15), ("ألف وخمسميت", 1500), ("تلت تالاف", 3000),
        ("بتلتالاف", 3000), ("واحدًا ونصفًا", 1.5), ("ميه وخمسة وعشرين", 125), ("زوز", 2),
    ],
)  # fmt: skip
def test_dialect_numbers(filled, said, value):
    assert filled(f"ادفع {said}", amount=NUMBER) == [{"amount": value}]


@pytest.mark.parametrize(
    ("said", "name", "value"),
    [
        ("ساعة", "minutes", 60), ("ساعة وعشرين دقيقة", "minutes", 80),
        ("ساعة إلا ربع", "minutes", 45),
        ("ثلاثة أرباع الساعة", "minutes", 45), ("ساعتين و5 دقائق", "minutes", 125),
        ("ثلاث ساعات ونصف", "minutes", 210), ("تلت ساعة", "minutes", 20), ("تلت ساعات", "hours", 3),
        ("يومين", "hours", 48), ("أسبوع ويومين", "days", 9), ("سنة ونص", "months", 18),
        ("نص كيلو", "grams", 500), ("كيلو وربع", "weight_g", 1250), ("5 كيلو", "radius_m", 5000),
        ("متر و80 سم", "height_cm", 180), ("لترين", "volume_ml", 2000),
        ("دقيقة", "timeout_ms", 60000),
    ],
)  # fmt: skip
def test_an_amount_is_given_in_the_arguments_unit(filled, said, name, value):
    assert filled(f"اجعله {said}", **{name: INTEGER}) == [{name: value}]


def test_a_percentage_is_on_the_arguments_scale(filled):
    assert filled("خلي السطوع سبعين بالمية", percent=INTEGER) == [{"percent": 70}]
    assert filled("طبق خصم ١٥٪", discount=NUMBER | {"maximum": 1}) == [{"discount": 0.15}]


def test_units_with_arguments_of_their_own_are_not_added(filled):
    calls = filled("مؤقت ساعتين وعشر دقائق", hours=INTEGER, minutes=INTEGER)
    assert calls == [{"hours": 2, "minutes": 10}]


@pytest.mark.parametrize(
    ("said", "properties", "unread"),
    [
        ("احجز ربع ساعة", {"hours": INTEGER}, "ربع ساعة"),
        ("احجز 31 فبراير", {"date": ""}, "31 فبراير"),
        ("نبهني بعد ساعتين", {"time": ""}, "بعد ساعتين"),
        ('{"days": "كثير"}', {"days": INTEGER}, "كثير"),
    ],
)
def test_what_cannot_be_expressed_is_reported_and_not_sent(define, said, properties, unread):
    found = fill(read_tool(define("run", "", **properties)), said, date(2026, 3, 10))
    assert (found.values, found.unread) == ({}, [unread])


def test_dictated_json_takes_the_schemas_types(filled):
    calls = filled('{"days": "3", "code": 7}', days=INTEGER, code="")
    assert calls == [{"days": 3, "code": "7"}]


@pytest.mark.parametrize(
    ("said", "time"),
    [
        ("التاسعة إلا ثلث مساءً", "20:40"), ("الحادية عشرة صباحًا", "11:00"), ("11 الظهر", "11:00"),
        ("مع السبعة ونص د الصباح", "07:30"), ("الساعة 2 بالليل", "02:00"), ("الساعة 3", "15:00"),
        ("مساء الخميس الساعة 8", "20:00"), ("الساعة تسعة ونص إلا خمسة", "09:25"),
        ("الثامنة وخمس وعشرين دقيقة مساء", "20:25"), ("عند العاشرة", "10:00"), ("7.30 م", "19:30"),
        ("12 بالليل", "00:00"), ("الواحدة إلا ربع ظهرًا", "12:45"),
    ],
)  # fmt: skip
def test_clock_times(filled, said, time):
    assert filled(f"احجز {said}", time="") == [{"time": time}]


@pytest.mark.parametrize(
    ("said", "start", "end"),
    [
        ("من 2 إلى 4 العصر", "14:00", "16:00"),
        ("من 9 إلى 5 مساء", "09:00", "17:00"),
        ("الساعة 10 صباحًا لمدة ساعة ونصف", "10:00", "11:30"),
    ],
)
def test_a_span_of_hours(filled, said, start, end):
    assert filled(said, start_time="", end_time="") == [{"start_time": start, "end_time": end}]


@pytest.mark.parametrize("now", ["الآن 2026-03-10 23:15", "Now: 2026-03-10T23:15:00"])
def test_a_relative_time_counts_from_the_system_messages_clock(define, now):
    messages = [{"role": "system", "content": now}, {"role": "user", "content": "بعد ساعة وربع"}]
    tool = define("remind", "", at={"type": "string", "format": "date-time"})
    reply = SimulatedModel().respond(messages, [tool], tool_choice="required")
    assert json.loads(reply["tool_calls"][0]["function"]["arguments"]) == {
        "at": "2026-03-11T00:30:00"
    }


@pytest.mark.parametrize(
    ("said", "day"),
    [
        ("10 رمضان 1448", "2027-02-17"), ("غرة شوال", "2026-03-20"), ("1448/09/10هـ", "2027-02-17"),
        ("للخميس", "2026-03-12"), ("يوم الحد", "2026-03-15"), ("عقب باچر", "2026-03-12"),
        ("آخر الشهر", "2026-03-31"), ("بعد شهرين", "2026-05-10"), ("ورا ثلث تيام", "2026-03-13"),
        ("الخامس والعشرين من مايو", "2026-05-25"), ("الخميس من الأسبوع القادم", "2026-03-19"),
        ("يوم 5/4", "2026-04-05"), ("نهاية أبريل", "2026-04-30"),
        ("بعد أسبوع ويومين", "2026-03-19"),
    ],
)  # fmt: skip
def test_dates(filled, said, day):
    assert filled(f"احجز {said}", date="") == [{"date": day}]


def test_a_date_is_written_as_its_argument_describes(filled):
    assert filled("غدًا", date="بصيغة DD/MM/YYYY") == [{"date": "11/03/2026"}]
    assert filled("10 رمضان 1448", date="التاريخ الهجري") == [{"date": "1448-09-10"}]


def test_a_range_of_weekdays_ends_after_it_begins(filled):
    calls = filled("من الأحد إلى الخميس", start_date="", end_date="")
    assert calls == [{"start_date": "2026-03-15", "end_date": "2026-03-19"}]


@pytest.mark.parametrize(
    ("said", "expression"),
    [
        ("كم يساوي خمسة وعشرون زائد عشرة؟", "25 + 10"),
        ("اقسم فاتورة 450 ريال على 6 أشخاص", "450 / 6"),
        ("كم 15 بالمية من راتب 8000", "8000 * 15 / 100"),
        ("200 ريال بعد خصم 10%", "200 * (1 - 10 / 100)"),
        ("اشتريت 4 دفاتر سعر الواحد 12", "4 * 12"),
        ("باقي قسمة 17 على 5", "17 % 5"),
        ("متوسط 4 و 8 و 12", "(4 + 8 + 12) / 3"),
        ("ما لوغاريتم 100 زائد 2", None),
        ("معي 90 وصرفت 20 ناقص 5", None),
    ],
)
def test_arithmetic_in_everyday_words(filled, said, expression):
    assert [call.get("expression") for call in filled(said, expression="")] == [expression]
