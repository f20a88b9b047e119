"""`python -m toolcall.evaluate cases.json` scores a case file."""

import argparse
import io
import json
import os
import signal
import sys
from pathlib import Path

from toolcall.evaluate import CaseError, Report, compare, evaluate, load_cases, load_report
from toolcall.evaluate.files import read_text
from toolcall.evaluate.running import INTERRUPTED, blank_report, jobs_left
from toolcall.remote import RemoteError, RemoteModel

UNDER_MINIMUM, BAD_INPUT, INCOMPLETE, STOPPED = 1, 2, 3, 130


def percent(text: str) -> float:
    value = float(text.replace("٫", ".").rstrip("%٪"))
    if not 0 <= value <= 100 or 0 < value < 1:
        raise argparse.ArgumentTypeError("اكتب نسبة مئوية من 1 إلى 100، مثل 80.")
    return value


def parser() -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(
        prog="python -m toolcall.evaluate",
        description="يقيس اختيار الأدوات ووسائطها على ملف حالات. لا يشغّل أي أداة.",
        epilog="رمز الخروج: 1 دون الحد، و2 لمدخلات معيبة، و3 لقياس لم يكتمل، و130 إن أوقفته.",
    )
    add = made.add_argument
    add("cases", help="ملف الحالات: JSON أو CSV")
    add("--tools", metavar="FILE", help="ملف الأدوات، JSON أو بايثون، بدل أدوات ملف الحالات")
    add("--min", type=percent, metavar="PERCENT", help="أقل نسبة مئوية مقبولة")
    add("--json", action="store_true", help="اطبع التقرير بصيغة JSON")
    add("--save", metavar="FILE", help="احفظ التقرير، ولو أُوقف القياس")
    add("--resume", metavar="FILE", help="أكمل قياسًا محفوظًا")
    add("--compare", metavar="FILE", help="قارن بقياس محفوظ")
    add = made.add_argument_group("نموذج حقيقي").add_argument
    add("--base-url", metavar="URL", help="عنوان واجهة متوافقة مع OpenAI")
    add("--model", metavar="NAME", help="اسم النموذج في الخادم")
    add("--key-env", metavar="NAME", help="متغير البيئة الذي فيه المفتاح، مثل OPENAI_API_KEY")
    add("--extra-body", metavar="JSON", help="حقول تُضاف إلى كل طلب")
    add("--timeout", default="120", metavar="SECONDS", help="مهلة الطلب (120)")
    add("--repeats", type=int, default=1, metavar="N", help="المحاولات لكل حالة (1)")
    add("--concurrency", type=int, default=4, metavar="N", help="أكثر الطلبات في وقت واحد (4)")
    add("--retries", type=int, default=3, metavar="N", help="مرات إعادة الطلب المتعثر (3)")
    add("--dry-run", action="store_true", help="افحص الملف واذكر عدد الطلبات، ولا ترسل شيئًا")
    return made


def real_model(options: argparse.Namespace) -> RemoteModel | None:
    if not (options.base_url or options.model or options.key_env):
        return None
    if not (options.base_url and options.model):
        raise CaseError("للنموذج الحقيقي يلزم `--base-url` و`--model` معًا.")
    key = os.environ.get(options.key_env) if options.key_env else None
    if options.key_env and not key:
        raise CaseError("متغير البيئة المذكور في `--key-env` فارغ. اكتب اسم المتغير، لا المفتاح.")
    return RemoteModel(
        options.base_url, options.model, key, timeout=options.timeout, extra_body=options.extra_body
    )


def show_progress(done: int, total: int) -> None:
    """One line on a terminal, and ten at most in a log."""
    if sys.stderr.isatty():
        print(f"\r{done}/{total}", end="\n" if done == total else "", file=sys.stderr, flush=True)
    elif done * 10 // total > (done - 1) * 10 // total:
        print(f"{done}/{total}", file=sys.stderr, flush=True)


def check_destination(options: argparse.Namespace) -> None:
    """Found out before any request is paid for."""
    path = Path(options.save).resolve()
    if path in [Path(name).resolve() for name in (options.cases, options.tools) if name]:
        raise CaseError("`--save` يكتب فوق ملف الحالات أو الأدوات. اختر اسمًا آخر.")
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise CaseError("تتعذّر الكتابة في ملف `--save`. تأكد من وجود مجلده.")


def run(options: argparse.Namespace) -> int:
    file = load_cases(Path(options.cases), options.tools and read_text(options.tools))
    model = real_model(options)
    before = load_report(options.compare) if options.compare else None
    resume = load_report(options.resume) if options.resume else None
    if options.save:
        check_destination(options)
    if model:
        jobs = jobs_left(file, blank_report(file, model, options.repeats, resume))
        most = sum(case.most_requests for case, _ in jobs)
        print(f"الطلبات إلى {model.model}: {most} على الأكثر، عدا إعادة ما يتعثر.", file=sys.stderr)
    if options.dry_run:
        print(f"الأدوات: {len(file.tools)}، والحالات: {len(file.cases)}.", *file.notes, sep="\n")
        return 0
    report = evaluate(
        file,
        model,
        repeats=options.repeats,
        concurrency=options.concurrency,
        retries=options.retries,
        resume=resume,
        on_progress=show_progress if model or sys.stderr.isatty() else None,
    )
    comparison = compare(before, report) if before else None
    data = report.to_json() | ({"comparison": comparison.to_json()} if comparison else {})
    text = json.dumps(data, ensure_ascii=False, indent=1)
    if destination := options.save or options.resume:
        Path(destination).write_text(text + "\n", "utf-8", "backslashreplace")
    print(*([text] if options.json else filter(None, [report, comparison])), sep="\n\n")
    return exit_code(report, options.min)


def exit_code(report: Report, minimum: float | None) -> int:
    if not report.complete:
        return STOPPED if report.stopped == INTERRUPTED else INCOMPLETE
    if minimum is not None and report.percent < minimum:
        print(f"الدرجة {report.percent:.2f}% دون الحد {minimum:g}%.", file=sys.stderr)
        return UNDER_MINIMUM
    return 0


def main(arguments: list[str] | None = None) -> int:
    try:
        return run(parser().parse_args(arguments))
    except (CaseError, RemoteError) as error:
        print(error, file=sys.stderr)
        return BAD_INPUT


if __name__ == "__main__":
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # How CI cancels a job.
    sys.exit(main())
