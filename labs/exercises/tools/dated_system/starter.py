from datetime import datetime, timedelta

RULES = "أنت مساعد مكتبة المدينة. أجب بالعربية."


def system_message(now: datetime, offset: int) -> dict:
    # ينقص الرسالة تاريخ اليوم عند المستخدم
    return {"role": "system", "content": RULES}


print(system_message(datetime(2027, 3, 10, 22, 30), 3))
