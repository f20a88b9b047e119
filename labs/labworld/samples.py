"""Made-up weather, rates and clocks for simple lessons. They never change, and say so."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from labworld import spelling

NOTE = "بيانات مختلقة للتدريب"


class Weather(NamedTuple):
    temperature: int
    condition: str
    hour: int


# Read-only, so that one run cannot change what the next one sees.
WEATHER: Mapping[str, Weather] = MappingProxyType(
    {
        "أبوظبي": Weather(35, "مشمس", 16),
        "الإسكندرية": Weather(24, "غائم جزئيًا", 14),
        "بغداد": Weather(33, "مشمس", 15),
        "بيروت": Weather(23, "ممطر", 14),
        "تونس": Weather(21, "غائم", 13),
        "جدة": Weather(34, "رطب", 15),
        "الجزائر": Weather(19, "ممطر", 13),
        "جيبوتي": Weather(36, "حار", 15),
        "الخرطوم": Weather(39, "حار", 14),
        "دبي": Weather(36, "رطب", 16),
        "دمشق": Weather(25, "صحو", 15),
        "الدوحة": Weather(35, "مشمس", 15),
        "الرباط": Weather(20, "غائم جزئيًا", 13),
        "الرياض": Weather(37, "مشمس", 15),
        "صنعاء": Weather(22, "صحو", 15),
        "طرابلس": Weather(26, "صحو", 14),
        "عمّان": Weather(24, "مشمس", 15),
        "القاهرة": Weather(29, "مشمس", 14),
        "القدس": Weather(22, "صحو", 14),
        "الكويت": Weather(38, "مغبر", 15),
        "مراكش": Weather(30, "مشمس", 13),
        "مسقط": Weather(33, "صحو", 16),
        "مقديشو": Weather(31, "غائم جزئيًا", 15),
        "المنامة": Weather(34, "رطب", 15),
        "موروني": Weather(28, "ممطر", 15),
        "نواكشوط": Weather(32, "مغبر", 12),
    }
)

# Units for one dollar.
RATES: Mapping[str, float] = MappingProxyType(
    {
        "USD": 1.0,
        "EUR": 0.9,
        "AED": 3.7,
        "DZD": 135.0,
        "EGP": 50.0,
        "IQD": 1300.0,
        "JOD": 0.7,
        "KWD": 0.3,
        "MAD": 10.0,
        "OMR": 0.4,
        "QAR": 3.6,
        "SAR": 3.75,
        "TND": 3.0,
    }
)


def weather(city: str) -> dict[str, Any]:
    name = _known(city, WEATHER, "المدينة")
    temperature, condition, _ = WEATHER[name]
    return {"city": name, "temperature": temperature, "condition": condition, "note": NOTE}


def local_time(city: str) -> dict[str, str]:
    name = _known(city, WEATHER, "المدينة")
    return {"city": name, "time": f"{WEATHER[name].hour}:00", "note": NOTE}


def convert_currency(amount: float, source: str, target: str) -> dict[str, Any]:
    """Convert between two currency codes, such as USD and SAR."""
    source, target = _known(source, RATES, "العملة"), _known(target, RATES, "العملة")
    converted = round(amount / RATES[source] * RATES[target], 2)
    return {"amount": converted, "currency": target, "note": NOTE}


def _known(typed: str, names: Iterable[str], kind: str) -> str:
    for name in names:
        if _key(name) == _key(typed):
            return name
    raise LookupError(f"لا بيانات عن {kind} «{typed}». المتاح: {'، '.join(names)}.")


def _key(name: str) -> str:
    return spelling.stem("".join(spelling.words(name)))
