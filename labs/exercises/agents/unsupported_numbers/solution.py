import re

LATIN = str.maketrans("٠١٢٣٤٥٦٧٨٩٫", "0123456789.")


def numbers(text: str) -> list[str]:
    return re.findall(r"\d+(?:\.\d+)?", text.translate(LATIN))


def unsupported(draft: str, sources: list[str]) -> list[str]:
    known = {number for source in sources for number in numbers(source)}
    return [one for one in dict.fromkeys(numbers(draft)) if one not in known]


if __name__ == "__main__":
    print(unsupported("طوله ٦٦٥٠ كم، ويمرّ بـ 65 مدينة.", ["يبلغ طوله 6650 كيلومترًا."]))
