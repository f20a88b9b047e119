"""Arabic typed in Latin letters, with digits for the letters that Latin lacks: 3ayez a7gez."""

import re
from functools import cache, lru_cache

from toolcall.model import table
from toolcall.model.language.stems import stem, without_article
from toolcall.model.language.terms import term
from toolcall.model.language.text import fold

_COMMON = """
ال el il l|في fi fe fel fil bi bel bil|إلى le li lel lil la2el|على 3ala 3al 3a|عن 3an|مع ma3|
من men min mn|و w wa we|أنا ana|يا ya|لا la la2 laa la2a|ما ma|مش mesh msh mish mush mech|
نعم aywa aiwa ah eh na3am akid akeed|تمام tamam tmam mashi mashy wakha|
شكرا shukran shokran choukran chokran|أريد 3ayez 3ayz 3awez 3ayza 3awza baddi badi bade bde bdi
abi abgha abga bghit areed|ممكن momken mumkin mmkn|كم kam kem ch7al sh7al chhal addesh adesh 2adesh
2addeish 9adech|بكم bkam bekam bikam|ماذا shu sho chou chu esh eish wesh chno chnou shno|
هل wach hal|كيف kif keef ezay ezzay kifach shlon|أين wen wein fen fein fin ween|
متى emta imta emtan meta waqtach|لماذا leh lesh leish 3lach|عندي 3andi 3ndi 3endi|
اليوم lyom elyom alyom lyoum youm elnaharda ennaharda naharda|غدا bokra bukra boukra ghedda ghda|
أمس embare7 mbare7 mbere7|الآن halla2 hala2 hl2 delwa2ty dlwa2ty daba al7in|
اعمل e3mel a3mel e3mil dir|أرني warini wareeni farjini werini|أعطني 3atini a3tini eddini hat
"""
_WORDS = {
    spelling: arabic
    for arabic, *spellings in (group.split() for group in _COMMON.split("|"))
    for spelling in spellings
}
_TOKEN = re.compile(r"(?<![\w@./-])[a-z235-9']*[a-z][a-z235-9']*(?![\w@/-]|\.\w)")
_DIGIT_LETTER = re.compile(r"[a-z][235-9][a-z]|^[235-9][a-z]{3}|[aeiou][2379]$")
_SOUNDS = {
    "sh": "ش", "ch": "ش", "kh": "خ", "gh": "غ", "th": "ث", "dh": "د", "5": "خ", "7": "ح", "3": "ع",
    "6": "ت", "8": "غ", "9": "ق", "2": "ق",
    **dict(zip("btjgdrzsfqkclmnhpv", "بتججدرزسفقككلمنهبف", strict=True)),
}  # fmt: skip
# Latin letters do not tell these apart.
_MERGED = str.maketrans("طصضظذ", "تسدزز", "اويء")
_BORROWED = str.maketrans("جغقگڤپثزچ", "ككككفبتسش")


def from_arabizi(message: str) -> str:
    """The message with its Arabizi words in Arabic letters. Names and English stay as typed."""
    head, colon, dictated = message.partition(": ")
    tokens = _TOKEN.findall(head[:1].lower() + head[1:])
    marks = sum(
        bool(_DIGIT_LETTER.search(token)) + (token in _WORDS and not _is_english(token))
        for token in tokens
    )
    marks += sum(token in ("el", "fi", "ana", "ya") for token in tokens)
    if not tokens or re.search("[ء-ي]", head):
        return message
    foreign = sum(stem(token, table.vocabulary()) is None for token in tokens)
    opens_with_a_command = not _is_english(tokens[0]) and bool(term(_in_arabic(tokens[0])).actions)
    opens_with_a_command &= len(head.split()) > 1 and stem(tokens[0], table.vocabulary()) is None
    if marks + opens_with_a_command + (2 * foreign >= len(tokens)) < 2:
        return message
    opening = head[:1].lower() + head[1:]
    return _TOKEN.sub(lambda found: _in_arabic(found[0]), opening).replace("ال ", "") + (
        colon + dictated
    )


@lru_cache(maxsize=8192)
def sound(word: str) -> str:
    """A word's consonants, alike for a loan word and its original: ريكورد and "record"."""
    spelt = fold(word)
    if spelt.isascii():
        spelt = re.sub("c(?=[eiy])", "s", spelt.removesuffix("s"))
        spelt = _consonants(spelt.replace("tion", "shn").replace("x", "ks").replace("ph", "f"))
    spelt = re.sub("(?:ات|ه)$", "", without_article(spelt)).translate(_MERGED).translate(_BORROWED)
    return re.sub(r"(.)\1", r"\1", spelt)


def _in_arabic(token: str) -> str:
    if token in _WORDS:
        return _WORDS[token]
    if _is_english(token):
        return token
    bare = re.sub("^(?:el|il|l)(?=[^aeiou])", "", token)
    for form in (token, bare, re.sub("l[iy]$", "", token)):
        for sounds in (_consonants(form), _consonants(form.replace("2", ""))):
            if fitting := _by_consonants().get(sounds):
                return min(fitting, key=lambda word: _misfit(form, word))
    if len(token) > 3 and token[0] == "t" and (verb := _in_arabic(token[1:])) != token[1:]:
        return "ت" + verb.removeprefix("ا")
    return token


def _is_english(token: str) -> bool:
    return token.isalpha() and len(token) > 3 and stem(token, table.vocabulary()) is not None


def _consonants(token: str) -> str:
    sounds = "".join(_SOUNDS.get(sound, "") for sound in re.findall("[sckgtd]h|.", token))
    return re.sub(r"(.)\1", r"\1", sounds)


def _misfit(token: str, word: str) -> tuple[int, int, str]:
    """How badly a word's long vowels fit what was typed."""
    clashes = (
        (token[0] in "aeiou") != (word[0] == "ا"),
        (token[-1] in "ae") != (word[-1] in "ها"),
        word[0] == "ي" and token[0] != "y",
        "و" in word and not re.search("[ouw]", token),
        "ي" in word and not re.search("[iye]", token),
    )
    return sum(clashes), len(word), word


@cache
def _by_consonants() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for word in table.classes()[table.GLOSSARY]:
        if not word.isascii() and "_" not in word:
            sounds = re.sub(r"(.)\1", r"\1", fold(word).removesuffix("ه").translate(_MERGED))
            found.setdefault(sounds, []).append(word)
    return {sounds: words for sounds, words in found.items() if len(sounds) > 1}
