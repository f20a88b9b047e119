"""Tells from an argument's name and description what kind of value it holds."""

from toolcall.model.language.reading import forms, split_words, word_set

_ROLES = {
    "url": "url uri link href website endpoint webpage رابط",
    "email": "email mail cc bcc بريد إيميل",
    "path": "path file filename filepath folder directory dir مسار ملف مجلد",
    "sql": "sql select sqlite",
    "expression": "expression expr formula equation تعبير عبارة معادلة",
    "phone": "phone mobile tel هاتف جوال",
    "datetime": "datetime timestamp",
    "date": "date day deadline due birthday checkin checkout تاريخ يوم",
    "time": "time hour وقت ساعة",
    "currency": "currency عملة",
    "language": "language lang locale لغة",
    "unit": "unit units وحدة",
    "id": "id ids isbn sku code number no reference ref symbol ticker iban account key token "
    "cursor معرف رقم رمز",
    "place": "city cities location place country town region destination origin address station "
    "airport area district capital pickup dropoff timezone مدينة مدن موقع مكان دولة بلد منطقة "
    "وجهة محطة مطار",
    "person": "person recipient contact author customer user username guest patient employee "
    "owner assignee attendee attendees artist doctor student member sender passenger participants "
    "شخص مستلم مرسل مؤلف عميل مستخدم ضيف مريض موظف طبيب طالب عضو",
    "query": "query q search keyword keywords term topic question بحث استعلام سؤال",
    "title": "title subject label heading عنوان موضوع",
    "body": "body text message content note fact comment description summary reason task "
    "reminder prompt details msg data report finding claim sentence نص رسالة محتوى ملاحظة "
    "معلومة حقيقة تعليق وصف مهمة",
    "source": "source citation مصدر",
    "secret": "password secret pin",
}
_BY_WORD = {word: role for role, listed in _ROLES.items() for word in word_set(listed)}
_FORMATS = {"uri": "url", "email": "email", "date": "date", "time": "time", "date-time": "datetime"}
ORIGIN = word_set(
    "from source src origin start departure pickup base checkin in begin مصدر انطلاق مغادرة"
)
TARGET = word_set(
    "to target dest destination end arrival dropoff checkout out return quote until هدف وجهة وصول"
)
_IN_ANY_PROSE = word_set("from in to out return quote base until end start")


def role_of(name: str, description: str, declared_format: str) -> str:
    if declared_format in _FORMATS:
        return _FORMATS[declared_format]
    name_words = split_words(name)
    named = [_BY_WORD[word] for word in reversed(name_words) if word in _BY_WORD]
    named = named or [_BY_WORD[word[:-1]] for word in name_words if word[:-1] in _BY_WORD]
    told = [_role_of_word(word) for word in split_words(description)[:40]]
    opening = [role for role in told[:4] if role]
    if opening[:1] == ["id"] and opening[1:2] in (["currency"], ["language"], ["place"], ["phone"]):
        del opening[0]  # «رمز العملة»
    if "sql" in [*named, *told] and set(named) <= {"query", "sql"}:
        return "sql"
    if named[:1] == ["source"]:
        return next((role for role in opening if role not in ("url", "source", "body")), "source")
    for exact in ("url", "email", "phone"):
        if exact in named and named[0] in ("place", "id"):
            return exact
        if exact in opening and named[:1] in (["person"], ["place"], ["id"]):
            return exact
    if named[:1] in (["date"], ["time"]) and {"date", "time"} <= {*named, *opening}:
        return "datetime"
    if named[:1] == ["id"] and named[1:2] in (["currency"], ["language"], ["place"]):
        return named[1]
    if named:
        return named[0]
    if name_words in (["to"], ["recipients"]) and "email" in told:
        return "email"
    if name_words[-1:] == ["name"] and opening[:1] in (["body"], ["query"], ["id"]):
        return ""
    return opening[0] if opening else ""


def _role_of_word(word: str) -> str:
    return next((_BY_WORD[form] for form in forms(word) if form in _BY_WORD), "")


def direction_of(name: str, description: str) -> str:
    """ "from", "to" or "", for arguments that come in pairs. The name counts first."""
    told = {form for word in split_words(description)[:4] for form in forms(word)} - _IN_ANY_PROSE
    for words in (set(split_words(name)), told):
        if words & (ORIGIN | TARGET):
            return "to" if words & TARGET else "from"
    return ""
