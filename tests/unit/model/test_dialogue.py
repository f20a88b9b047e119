"""Yes, no, corrections, pronouns and changes of subject."""

import json

import pytest

from toolcall import SimulatedModel

NUMBER = {"type": "integer", "description": "رقم الحجز"}


@pytest.fixture
def reply(define):
    """The calls, or else the words, that end a talk. A tuple is a call with its result."""
    tools = [
        define("cancel_booking", "يلغي حجزًا.", booking_id=NUMBER),
        define("booking_status", "يعرض حالة حجز.", booking_id=NUMBER),
        define("list_bookings", "يعرض حجوزات المستخدم كلها."),
        define(
            "book_table",
            "يحجز طاولة في مطعم.",
            guests={"type": "integer", "description": "عدد الأشخاص"},
            time="الساعة HH:MM",
        ),
        define("get_weather", "يعيد حالة الطقس في مدينة.", city="المدينة"),
        define("read_file", "يقرأ ملفًا.", path="مسار الملف"),
    ]

    def respond(*turns):
        messages, role = [], "user"
        for turn in turns:
            if isinstance(turn, tuple):
                function = {"name": turn[0], "arguments": json.dumps(turn[1])}
                messages.append(
                    {"role": "assistant", "tool_calls": [{"id": "a", "function": function}]}
                )
                messages.append(
                    {"role": "tool", "tool_call_id": "a", "content": json.dumps(turn[2])}
                )
                continue
            said = turn or SimulatedModel().respond(messages, tools)["content"]
            messages.append({"role": role, "content": said})
            role = "assistant" if role == "user" else "user"
        last = SimulatedModel(today="2026-03-10").respond(messages, tools)
        functions = [call["function"] for call in last.get("tool_calls", [])]
        return [(f["name"], json.loads(f["arguments"])) for f in functions] or last["content"]

    return respond


OFFER = ("لن أستطيع الحضور، حجزي 41", "هل ألغي الحجز 41؟")
CANCELLED = [("cancel_booking", {"booking_id": 41})]
BOOKED = (
    "احجز طاولة لأربعة أشخاص الساعة 8 مساء",
    ("book_table", {"guests": 4, "time": "20:00"}, {"booking_id": 41}),
    "حجزت لك.",
)


@pytest.mark.parametrize(
    "yes", ["نعم", "أيوه", "اي الغيه", "واخا", "تمام، توكل على الله", "لا مانع", "ألغه", "aywa"]
)
def test_a_yes_makes_the_offered_call(reply, yes):
    assert reply(*OFFER, yes) == CANCELLED


@pytest.mark.parametrize(
    "no",
    ["لا", "لأ سيبه", "لا خليه", "بلاش", "مو هسة", "لا تلغيه", "متلغيش", "نعم لكن ليس الآن", "no"],
)
def test_a_no_makes_none(reply, no):
    assert isinstance(reply(*OFFER, no), str)


def test_a_no_with_another_value_corrects_the_offer(reply):
    assert reply(*OFFER, "لا، الحجز 42") == [("cancel_booking", {"booking_id": 42})]


def test_a_no_with_another_request_serves_that(reply):
    assert reply(*OFFER, "لا، كيف الطقس في جدة؟") == [("get_weather", {"city": "جدة"})]


def test_a_yes_to_an_offer_of_nothing_repeats_nothing(reply):
    assert isinstance(reply(*BOOKED[:2], "حجزت لك. هل تحتاج إلى شيء آخر؟", "نعم"), str)


@pytest.mark.parametrize(
    "said",
    [
        "لا تلغ الحجز 41",
        "ما تلغيش الحجز 41",
        "اوعى تلغي الحجز 41",
        "ما بدي الغي الحجز 41",
        "ليش لغيتوا الحجز 41؟",
        "ماذا يحدث لو ألغيت الحجز؟",
        "لغيتوا حجزي بدون سبب",
    ],
)
def test_a_ban_a_complaint_or_a_question_is_no_order(reply, said):
    assert "cancel_booking" not in str(reply(said))


@pytest.mark.parametrize(
    ("correction", "changed"),
    [
        ("لا، خليها ستة أشخاص", {"guests": 6}),
        ("قصدي تسعة ونص", {"time": "21:30"}),
        ("عفوًا، لخمسة أشخاص وليس لأربعة", {"guests": 5}),
    ],
)
def test_a_correction_repeats_the_call_with_one_value_changed(reply, correction, changed):
    assert reply(*BOOKED, correction) == [("book_table", BOOKED[1][1] | changed)]


@pytest.mark.parametrize("thanks", ["شكرًا", "تسلم", "يعطيك العافية", "تمام، ميرسي"])
def test_thanks_repeat_nothing(reply, thanks):
    assert reply(*BOOKED, thanks) == "على الرحب والسعة."


@pytest.mark.parametrize("said", ["ألغه", "ألغ الحجز", "غيرت رأيي، كنسله"])
def test_a_pronoun_or_a_missing_id_takes_the_last_results(reply, said):
    assert reply(*BOOKED, said) == CANCELLED


def test_of_several_results_one_must_be_pointed_at(reply):
    rows = [{"booking_id": 40, "place": "الكرمة"}, {"booking_id": 41, "place": "الميناء"}]
    listed = ("ما حجوزاتي؟", ("list_bookings", {}, rows), "عندك حجزان.")
    assert reply(*listed, "ألغ حجز الميناء") == CANCELLED
    assert "رقم الحجز" in reply(*listed, "ألغه")


def test_a_reply_answers_another_models_question(reply):
    assert reply("أريد إلغاء حجزي", "ما رقمه؟", "41") == CANCELLED


@pytest.mark.parametrize("said", ["من هو ابن الهيثم؟", "لا أعرف", "خلاص انس الموضوع", "شكرًا"])
def test_what_is_no_reply_is_not_sent_as_the_value(reply, said):
    assert isinstance(reply("اقرأ الملف", "", said), str)


def test_a_change_of_subject_drops_the_question(reply):
    assert reply("اقرأ الملف", "", "كيف الطقس في جدة؟") == [("get_weather", {"city": "جدة"})]
