"""Dates of the Hijri calendar, by Umm al-Qura."""

from datetime import date

MONTH_NAMES = (
    "محرم|المحرم|muharram, صفر|safar, ربيع الأول|ربيع أول, ربيع الآخر|ربيع الثاني|ربيع ثاني, "
    "جمادى الأولى|جمادى الأول|جماد الأول|جماد أول, "
    "جمادى الآخرة|جمادى الثانية|جمادى الآخر|جمادى الثاني|جماد الثاني, رجب|rajab, شعبان|shaban, "
    "رمضان|ramadan, شوال|shawwal, ذو القعدة|ذي القعدة, ذو الحجة|ذي الحجة"
)
FEASTS = {
    "عيد الفطر|العيد الصغير": (10, 1),
    "عيد الأضحى|العيد الكبير": (12, 10),
    "(?:يوم|وقفة) عرفة": (12, 9),
    "عاشوراء": (1, 10),
    "رأس السنة الهجرية": (1, 1),
}
YEARS = range(1343, 1501)  # what the library's tables cover


def from_hijri(year: int | None, month: int, day: int, today: date) -> date:
    """With no year, the next such day. Raises ValueError or OverflowError if there is none."""
    from hijridate import Gregorian, Hijri  # a download of its own in the browser

    if year is None:
        now = Gregorian.fromdate(today).to_hijri()
        year = now.year + ((month, day) < (now.month, now.day))
    return date(*Hijri(year, month, day).to_gregorian().datetuple())


def to_hijri(day: date) -> str:
    from hijridate import Gregorian

    return str(Gregorian.fromdate(day).to_hijri().isoformat())
