"""يشغّل دورة «استدعاء» على هذا الجهاز، أو لفصل كامل. لا يحتاج إلا إلى بايثون."""

import argparse
import errno
import io
import socket
import subprocess
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from istidaa.server import Server

SITE = Path(__file__).resolve().parent / "site"
# The browser keeps a learner's progress under the port, so it should be the same every day.
# Not 8000: the stored course would go on answering there in place of the learner's own projects.
USUAL_PORT = 8642


def read_port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("المنفذ عدد بين 0 و65535.")
    return int(text)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, add_help=False)
    parser.add_argument("-h", "--help", action="help", help="اعرض هذه المساعدة")
    parser.add_argument(
        "--classroom",
        dest="host",
        action="store_const",
        const="0.0.0.0",
        default="127.0.0.1",
        help="أتح الدورة لأجهزة الشبكة المحلية",
    )
    parser.add_argument("--host", default="127.0.0.1", help="العنوان الذي يستمع عليه الخادم")
    parser.add_argument("--port", type=read_port, default=USUAL_PORT, help="المنفذ")
    parser.add_argument("--no-browser", action="store_true", help="لا تفتح المتصفح")
    return parser.parse_args()


def network_address() -> str:
    """This machine's address on the local network, or else its name."""
    name = socket.gethostname()
    addresses: list[str] = []
    with suppress(OSError):
        if sys.platform == "linux":  # There, a machine's own name leads to 127.0.1.1.
            addresses = subprocess.getoutput("hostname -I 2>/dev/null").split()
        else:
            addresses = socket.gethostbyname_ex(name)[2]
    usable = (each for each in addresses if ":" not in each and not each.startswith("127."))
    return next(usable, name)


def announce(host: str, port: int) -> str:
    own = f"http://{'localhost' if host in ('0.0.0.0', '127.0.0.1') else host}:{port}/"
    print(f"الدورة جاهزة. افتح هذا العنوان في المتصفح:\n\n    {own}\n")
    if host == "0.0.0.0":
        print(f"ويفتح الطلاب هذا العنوان من أجهزتهم:\n\n    http://{network_address()}:{port}/\n")
        print("إن لم يُفتح عندهم فاستعمل عنوان IP الظاهر في إعدادات الشبكة، وراجع الجدار الناري.")
    elif host == "127.0.0.1":
        print("لتتيحها لفصل على الشبكة المحلية، شغّل هذا الملف مع الخيار --classroom")
    print("اترك هذه النافذة مفتوحة. للإيقاف اضغط Ctrl+C", flush=True)
    return own


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    options = read_options()
    if not (SITE / "index.html").is_file():
        sys.exit("لم أجد مجلد site بجانب هذا الملف. فُكّ ضغط الملف كاملًا ثم أعد التشغيل.")
    try:
        server = Server(SITE, options.host, options.port, compress=True)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            other = options.port + 1
            sys.exit(f"المنفذ {options.port} مشغول. أغلق ما يشغله، أو أضف الخيار --port {other}")
        sys.exit(f"تعذّر بدء الخادم على {options.host}:{options.port}\n{error}")
    with server, suppress(KeyboardInterrupt):
        address = announce(options.host, server.server_port)
        if not options.no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()


if __name__ == "__main__":
    main()
