from datetime import datetime, timedelta

RULES = "أنت مساعد مكتبة المدينة. أجب بالعربية."


def system_message(now: datetime, offset: int) -> dict:
    today = (now + timedelta(hours=offset)).date()
    return {"role": "system", "content": f"{RULES}\nتاريخ اليوم {today}."}


print(system_message(datetime(2027, 3, 10, 22, 30), 3))
