import json
import threading

import pytest
from tests.unit.evaluate.clinic import Replies, calling, file_of

from toolcall.evaluate import CaseError, compare, evaluate, interval, load_report
from toolcall.evaluate.noise import chance
from toolcall.remote import RemoteError

BOOK = {"request": "احجز", "tool": "book_visit"}
CHAT = {"request": "شكرًا", "tool": None}
WEATHER = {"tool": "get_weather", "result": {"sky": "صحو"}}
CHAIN = {"request": "الطقس ثم احجز", "calls": [WEATHER, {"tool": "book_visit", "result": "تم"}]}


def result_of(case, *replies):
    return evaluate(file_of(case), Replies(*replies)).results[0]


def many(count):
    return file_of(*({**BOOK, "request": f"احجز {number}"} for number in range(count)))


@pytest.mark.parametrize(
    ("case", "replies", "verdict"),
    [
        (BOOK, [calling("book_visit")], "right"),
        (BOOK, [calling("get_weather")], "wrong_tool"),
        (BOOK, [calling("invented")], "wrong_tool"),
        (BOOK, [calling()], "missed_call"),
        (BOOK, [calling("book_visit", "book_visit")], "unwanted_call"),
        (BOOK, [calling("get_weather", "book_visit")], "unwanted_call"),
        (BOOK, [calling(("book_visit", "{time"))], "wrong_arguments"),
        (CHAT, [calling()], "right"),
        (CHAT, [calling("book_visit")], "unwanted_call"),
        (CHAIN, [calling("get_weather"), calling("book_visit"), calling()], "right"),
        (CHAIN, [calling("book_visit", "get_weather"), calling()], "right"),
        (CHAIN, [calling("book_visit")], "wrong_tool"),
        (CHAIN, [calling("get_weather"), calling()], "missed_call"),
        (CHAIN, [calling("get_weather"), calling("book_visit")], "unwanted_call"),
    ],
)
def test_verdicts(case, replies, verdict):
    result = result_of(case, *replies)
    assert result.verdict == verdict
    assert bool(result.reason) != result.right


@pytest.mark.parametrize(
    ("expected", "sent", "is_right"),
    [
        ({"time": "09:30"}, {"time": "09:30", "people": 4}, True),
        ({"time": "09:30"}, {"time": "9:30"}, False),
        ({"time": "09:30"}, {}, False),
        ({"time": "٠٩:٣٠"}, {"time": "09:30"}, True),
        ({"time": "09:30"}, {"time": "٠٩:٣٠"}, False),
        ({"people": "٣"}, {"people": 3.0}, True),
        ({"people": 3}, {"people": "3"}, False),
        ({"people": 1}, {}, True),
        ({"people": 1}, {"people": True}, False),
        ({"people": None}, {}, True),
        ({"time": None}, {"time": "10:00"}, False),
        ({"patient": {"name": "هند"}}, {"patient": {"name": "هند", "age": 9}}, True),
        ({"tags": ["a"]}, {"tags": ["a", "b"]}, False),
    ],
)
def test_only_the_listed_arguments_are_compared(expected, sent, is_right):
    assert (
        result_of(BOOK | {"arguments": expected}, calling(("book_visit", sent))).right == is_right
    )


def test_calls_of_one_reply_are_paired_whatever_their_order():
    steps = [WEATHER, {"tool": "get_weather", "arguments": {"city": "دبي"}, "result": "حار"}]
    cities = [("get_weather", {"city": city}) for city in ("دبي", "فاس")]
    model = Replies(calling(*cities), calling())
    assert evaluate(file_of({"request": "الطقس", "calls": steps}), model).right == 1
    assert [one["content"] for one in model.asked[1][-2:]] == ["حار", '{"sky": "صحو"}']


def test_the_model_is_told_the_day_the_system_message_and_the_history():
    history = [{"role": "system", "content": "اختصر."}, {"role": "user", "content": "مرحبًا"}]
    model = Replies(calling())
    evaluate(file_of(CHAT | {"history": history}, today="2026-12-26", system="أنت موظف."), model)
    system, *rest = model.asked[0]
    assert all(part in system["content"] for part in ("موظف", "اختصر", "2026-12-26", "السبت"))
    assert [one["content"] for one in rest] == ["مرحبًا", "شكرًا"]


def test_a_report_counts_by_kind_and_survives_json():
    cases = file_of(BOOK | {"kind": "a"}, CHAT | {"kind": "a"}, BOOK | {"request": "موعد"})
    report = evaluate(cases, Replies(calling("book_visit"), calling("get_weather"), calling()))
    assert report.by_kind == {"a": (1, 2), "اختيار الأداة": (0, 1)}
    assert [one.number for one in report.wrong_calls + report.missed_calls] == [2, 3]
    assert report.confusion[None, "get_weather"] == report.confusion["book_visit", None] == 1
    assert load_report(json.loads(json.dumps(report.to_json()))) == report


def test_the_statistics_match_published_values():
    assert interval(81, 263) == (25.5, 36.6)  # Newcombe 1998, table I.
    assert interval(0, 20) == (0.0, 16.1)
    assert (chance(6, 0), chance(3, 3), chance(0, 0)) == (2 / 64, 1, 1)


def test_repeats_show_an_unstable_case_and_do_not_narrow_the_interval():
    steady = evaluate(file_of(BOOK), Replies(calling("book_visit")), repeats=9)
    assert steady.interval == interval(1, 1)
    shaky = evaluate(file_of(BOOK), Replies(calling("book_visit"), calling()), repeats=2)
    assert (shaky.right, shaky.results[0].unstable) == (0, True)


def test_a_busy_server_is_waited_for_longer_each_time():
    waits, busy = [], RemoteError("rate", "مشغول")
    model = Replies(busy, busy, TimeoutError(), calling("book_visit"))
    assert evaluate(file_of(BOOK), model, sleep=waits.append).right == 1
    assert [wait // 2**at for at, wait in enumerate(waits)] == [1, 1, 1]


def test_a_failed_request_is_in_no_score_and_is_asked_again_on_resuming():
    model = Replies(RemoteError("server", "تعثّر"), calling("book_visit"))
    report = evaluate(many(3), model, retries=0)
    assert (report.score, len(report.failed), report.complete) == ((2, 2), 1, False)
    assert report.misses == []
    assert evaluate(many(3), model, resume=report).score == (3, 3)
    assert len(model.asked) == 4
    with pytest.raises(CaseError, match="لأدوات أخرى"):
        evaluate(many(3) | {"system": "آخر"}, model, resume=report)


@pytest.mark.parametrize("concurrency", [1, 2])
@pytest.mark.parametrize(
    "ending", [KeyboardInterrupt(), RemoteError("key", "مفتاح"), RemoteError("server", "عطل")]
)
def test_a_run_that_ends_early_keeps_its_answers(ending, concurrency):
    model = Replies(*[calling("book_visit")] * 4, ending)
    report = evaluate(many(50), model, retries=0, concurrency=concurrency)
    assert report.stopped
    assert 3 <= report.right == report.score.total <= 4
    assert len(model.asked) < 12


def test_exactly_as_many_requests_as_allowed_are_in_flight():
    together, lock, flying = threading.Barrier(3, timeout=5), threading.Lock(), [0]

    class Slow:
        def respond(self, messages, tools):
            with lock:
                flying.append(flying[-1] + 1)
            together.wait()
            with lock:
                flying.append(flying[-1] - 1)
            return calling("book_visit")

    assert evaluate(many(9), Slow(), concurrency=3).right == 9
    assert max(flying) == 3


@pytest.mark.parametrize(("fixed", "is_noise"), [(2, True), (9, False)])
def test_two_runs_are_compared_case_by_case(fixed, is_noise):
    right, wrong = calling("book_visit"), calling()
    before = evaluate(many(12), Replies(*[wrong] * fixed, right))
    cases = many(13)
    cases["cases"].reverse()
    found = compare(before, evaluate(cases, Replies(right, wrong, right)))
    assert (len(found.fixed), [one.request for one in found.broke]) == (fixed, ["احجز 11"])
    assert (found.shared, found.unshared, found.is_noise) == (12, 1, is_noise)
