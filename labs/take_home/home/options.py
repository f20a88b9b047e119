"""The command line. run.py reads it too, so that a typing slip costs no install."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

KEY_VARIABLE = "MODEL_KEY"


def parse() -> Namespace:
    parser = ArgumentParser(
        prog="python run.py", description="يشغّل وكيل البحث الذي في agent.py.", add_help=False
    )
    add = parser.add_argument
    add("request", nargs="*", help="طلب واحد. إن تركته بدأت محادثة")
    add("--mcp", action="store_true", help="يقدّم الأدوات خادمَ MCP عبر stdio")
    add("--base-url", metavar="URL", help=f"عنوان نموذج حقيقي. مفتاحه في المتغير {KEY_VARIABLE}")
    add("--model", metavar="NAME", help="اسم النموذج الحقيقي")
    add("--lab", metavar="FILE", type=Path, help="يشغّل ملفًا نزّلته من مثال أو تمرين")
    frameworks = ("langchain", "crewai")
    add("--with", dest="framework", choices=frameworks, type=str.lower, help="إطار يحتاجه الملف")
    add("-h", "--help", action="help", help="يعرض هذه المساعدة")
    options = parser.parse_intermixed_args()
    if bool(options.base_url) != bool(options.model):
        parser.error("النموذج الحقيقي يحتاج إلى الخيارين معًا: --base-url و--model.")
    if sum(map(bool, (options.request, options.mcp, options.lab))) > 1:
        parser.error("اختر واحدًا فقط: طلبًا، أو --mcp، أو --lab.")
    if options.mcp and (options.model or options.framework):
        parser.error("الخادم يقدّم الأدوات وحدها، فاكتب --mcp بلا خيار آخر.")
    if options.lab and not options.lab.is_file():
        parser.error(f"لا يوجد ملف في المسار {options.lab}")
    return options
