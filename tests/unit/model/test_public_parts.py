from operator import mul

import pytest

from toolcall.model import request_parts, sentence_vector


def nearness(a, b):
    return sum(map(mul, sentence_vector(a), sentence_vector(b)))


def test_vectors_are_near_by_meaning_in_either_language():
    assert nearness("حالة الطقس", "حالة الطقس") == pytest.approx(1)
    for near in ("هل ستمطر غدًا؟", "weather forecast"):
        assert nearness("حالة الطقس", near) > nearness("حالة الطقس", "ادفع الفاتورة") + 0.1


def test_a_text_that_says_nothing_has_a_vector_of_zeros():
    assert sentence_vector("في من") == sentence_vector("") == [0] * 384


def test_a_request_is_cut_into_parts_with_their_tools(define):
    tools = [
        define("get_weather", "يعيد حالة الطقس في مدينة.", city=""),
        define("read_file", "يقرأ ملفًا.", path=""),
    ]
    assert request_parts("ما الطقس في دبي ثم اقرأ الملف a.txt", tools) == [
        ("ما الطقس في دبي", "get_weather"),
        ("اقرأ الملف a.txt", "read_file"),
    ]
    assert request_parts("صباح الخير", tools) == []
