import re
from datetime import datetime, timedelta

from labkit.checks import Work


def check(work: Work) -> None:
    cases = [(12, 0), (9, 4), (22, 3), (22, 1), (23, 1), (2, -5), (6, -5)]
    for hour, offset in cases:
        now = datetime(2027, work.random.randint(1, 12), work.random.choice([1, 15, 28]), hour)
        message = work.call("system_message", now, offset)
        is_system = isinstance(message, dict) and message.get("role") == "system"
        work.require(is_system, "أعد قاموسًا فيه `role` بالقيمة `system`.")
        text = str(message.get("content"))
        work.require(work.get("RULES") in text, "أبقِ التعليمات `RULES` في نص الرسالة.")
        dates = set(re.findall(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text))
        work.require(dates, "اكتب في النص تاريخ اليوم بالشكل `2027-03-10`.")
        today = str((now + timedelta(hours=offset)).date())
        work.require(
            dates == {today}, "هذا ليس تاريخ المستخدم. أضف `offset` إلى `now`.", expected=today
        )
