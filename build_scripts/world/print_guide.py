"""Prints the members' guide with Chromium, so that it has the faults of a real Arabic PDF.

Run `python build_scripts/world/print_guide.py` after changing the text. The lesson that reads
the file quotes what pypdf makes of it, so check docs/crewai/pdf.md afterwards.
"""

import shutil
from base64 import b64encode

from playwright.sync_api import sync_playwright

from istidaa.paths import LAB_PACKAGES, NODE_MODULES

FONTS = NODE_MODULES / "@fontsource/ibm-plex-sans-arabic/files"
PAGES = [
    [
        "دليل أعضاء مكتبة الرواق",
        "الاشتراك مجاني للطلاب والمعلمين",
        "تصدر بطاقة العضوية من مكتب الاستقبال",
    ],
    [
        "الاستعارة والغرامات",
        "مدة الاستعارة 14 يوما وتجدد مرة واحدة",
        "غرامة التأخير ٢٥ قرشا عن كل يوم",
        "لا تخرج المخطوطات من قاعة المطالعة",
    ],
    [
        "قاعات المكتبة",
        "قاعة المخطوطات في الطابق الثاني",
        "تحجز قاعة الاجتماعات قبل يومين",
    ],
]
# The last page is a picture of this text, as a scanner would make it.
SCANNED = "تغلق المكتبة في عطلة العيد"


def style() -> str:
    faces = (
        f"@font-face {{ font-family: {script}; src: url(data:font/woff2;base64,"
        + b64encode(
            (FONTS / f"ibm-plex-sans-arabic-{script}-400-normal.woff2").read_bytes()
        ).decode()
        + ") }"
        for script in ("arabic", "latin")
    )
    rules = "body { font: 20px arabic, latin; direction: rtl } section { break-after: page }"
    return f'<meta charset="utf-8"><style>{"".join(faces)}{rules}</style>'


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 300, "height": 60})
        page.set_content(style() + SCANNED)
        page.evaluate("document.fonts.ready")
        scan = b64encode(page.screenshot(type="jpeg", quality=40)).decode()
        sections = (f"<section><p>{'</p><p>'.join(lines)}</p></section>" for lines in PAGES)
        page.set_content(f'{style()}{"".join(sections)}<img src="data:image/jpeg;base64,{scan}">')
        page.evaluate("document.fonts.ready")
        page.pdf(path=LAB_PACKAGES / "labworld/guide.pdf", format="A5")


if __name__ == "__main__":
    main()
