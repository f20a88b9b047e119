"""The command line. run.py reads it too, so that a typing slip costs no install."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

KEY_VARIABLE = "MODEL_KEY"
# Each SDK, and its model unless --model names another.
SDKS = {"openai": "gpt-5.5", "anthropic": "claude-sonnet-5-5"}


def parse() -> Namespace:
    parser = ArgumentParser(
        prog="python run.py", description="يشغّل وكيل البحث الذي في agent.py.", add_help=False
    )
    add = parser.add_argument
    add("request", nargs="*", help="طلب واحد. إن تركته بدأت محادثة")
    add("--mcp", action="store_true", help="يقدّم الأدوات خادمَ MCP عبر stdio")
    add("--sdk", choices=SDKS, type=str.lower, help="يسأل النموذج بحزمة مزوّده الرسمية")
    add("--provider", action="store_true", help="يشغّل المزوّد المحاكى، لتجرّب --sdk بلا مفتاح")
    add("--port", type=int, help="منفذ المزوّد المحاكى، بدل 8765")
    add("--base-url", metavar="URL", help=f"عنوان نموذج حقيقي. مفتاحه في المتغير {KEY_VARIABLE}")
    add("--model", metavar="NAME", help="اسم النموذج الحقيقي")
    add("--lab", metavar="FILE", type=Path, help="يشغّل ملفًا نزّلته من مثال أو تمرين")
    frameworks = ("sdks", "langchain", "crewai")
    add("--with", dest="framework", choices=frameworks, type=str.lower, help="مكتبات يحتاجها الملف")
    add("--live", action="store_true", help="يترك طلبات الملف تذهب إلى مزوّدها، بمفتاحك")
    add("-h", "--help", action="help", help="يعرض هذه المساعدة")
    options = parser.parse_intermixed_args()
    if options.sdk:
        options.model = options.model or SDKS[options.sdk]
        options.framework = options.framework or "sdks"
    if problem := _problem(options):
        parser.error(problem)
    return options


def _problem(options: Namespace) -> str | None:
    if not options.sdk and bool(options.base_url) != bool(options.model):
        return "النموذج الحقيقي يحتاج إلى --sdk، أو إلى الخيارين معًا: --base-url و--model."
    if sum(map(bool, (options.request, options.mcp, options.lab, options.provider))) > 1:
        return "اختر واحدًا فقط: طلبًا، أو --mcp، أو --lab، أو --provider."
    if options.mcp and (options.model or options.framework):
        return "الخادم يقدّم الأدوات وحدها، فاكتب --mcp بلا خيار آخر."
    if options.provider and (options.model or options.framework):
        return "المزوّد المحاكى يجيب بالنموذج المحاكى وحده، فلا يقبل من الخيارات إلا --port."
    if options.port is not None and not options.provider:
        return "الخيار --port يُكتب مع --provider وحده."
    if options.sdk and (options.lab or options.framework == "crewai"):
        return "الخيار --sdk لوكيلك، ولا يجتمع مع --lab ولا مع crewai. لملف درس اكتب --with sdks."
    if options.live and not options.lab:
        return "الخيار --live يُكتب مع --lab وحده."
    if options.lab and not options.lab.is_file():
        return f"لا يوجد ملف في المسار {options.lab}"
    return None
