import re

LATIN = str.maketrans("٠١٢٣٤٥٦٧٨٩٫", "0123456789.")


def unsupported(draft: str, sources: list[str]) -> list[str]:
    return [one for one in re.findall(r"\d+", draft) if one not in sources[0]]


if __name__ == "__main__":
    print(unsupported("طوله ٦٦٥٠ كم، ويمرّ بـ 65 مدينة.", ["يبلغ طوله 6650 كيلومترًا."]))
