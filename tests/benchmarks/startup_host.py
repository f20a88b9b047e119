"""A gzip host on a slow link, and a page of stock Pyodide to compare the site with."""

import gzip
import io
import threading
import time
import zipfile
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from pathlib import Path

from istidaa.paths import LAB_PACKAGES
from istidaa.runtime.engine import PYODIDE
from istidaa.runtime.vendor import installed
from istidaa.server import TYPES

CHUNK = 16_384
ALREADY_SMALL = (".bin", ".zip", ".woff2", ".png")

# The documented way: loadPyodide in a module worker, then the libraries from source.
STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
onmessage = async ({ data: { archive, code } }) => {
  const zipped = fetch(archive).then((response) => response.arrayBuffer());
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await zipped, "zip");
  const lines = [];
  pyodide.setStdout({ batched: (line) => lines.push(line) });
  try {
    // What the libraries cannot run without, and not the lazy imports, which only save time.
    pyodide.runPython(
      "from labkit import compat; compat.catalog.LAZY_PACKAGES = (); compat.install()");
    await pyodide.runPythonAsync(code);
  } catch (error) {
    lines.push(String(error));
  }
  postMessage(lines.join("\\n"));
  onmessage = ({ data }) => (postMessage("running"), pyodide.runPython(data));
};
"""
STOCK_PAGE = """<!doctype html><script>
let worker;
const reply = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
function run(archive, code) {
  worker?.terminate();
  worker = new Worker("worker.js", { type: "module" });
  worker.postMessage({ archive, code });
  return reply();
}
const spin = (code) => (worker.postMessage(code), reply());
</script>"""

VALIDATION = ("jsonschema", "referencing", "attr", "typing_extensions")
LANGCHAIN = (
    *VALIDATION,
    *("lang", "pydantic-", "pydantic/", "pydantic_core", "annotated_types", "typing_inspection"),
    "docstring_parser",
    *("anyio", "sniffio", "idna", "h11", "httpx", "certifi", "distro", "jsonpatch", "jsonpointer"),
    *("msgpack", "packaging", "tenacity", "uuid_utils", "xxhash", "yaml"),
)
LOOP = (
    *VALIDATION,
    *("pydantic-", "pydantic/", "pydantic_core", "annotated_types", "typing_inspection"),
    *("docstring_parser", "hijridate", "tzdata"),
)
SDK = (
    *LOOP,
    *("jiter", "anyio", "sniffio", "idna", "h11", "httpx2", "distro"),
)


def source_archive(prefixes, *, with_model):
    """Just the packages that the code needs, as source."""
    ours = ("toolcall/", "labkit/")
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for root, wanted in ((installed(), prefixes), (LAB_PACKAGES, ours)):
            for path in root.rglob("*"):
                name = path.relative_to(root).as_posix()
                unused = ("__pycache__", "/tests/", "/benchmarks/", "-linux-gnu.so")
                unused += ("opentelemetry/sdk/", "opentelemetry/semconv/")
                unused += () if with_model else ("toolcall/model/",)
                if (
                    path.is_file()
                    and name.startswith(wanted)
                    and not any(p in name for p in unused)
                ):
                    archive.write(path, name)
    return content.getvalue()


def stock_files():
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
    files = {name: (PYODIDE / name).read_bytes() for name in (*names, "pyodide-lock.json")}
    files |= {
        "index.html": STOCK_PAGE.encode(),
        "worker.js": STOCK_WORKER.encode(),
        "loop.zip": source_archive(LOOP, with_model=True),
        "validation.zip": source_archive(VALIDATION, with_model=False),
        "langchain.zip": source_archive(LANGCHAIN, with_model=True),
        "openai.zip": source_archive((*SDK, "openai/"), with_model=True),
        "anthropic.zip": source_archive(
            (*SDK, "anthropic/", "opentelemetry/", "opentelemetry_api"), with_model=True
        ),
    }
    return {f"stock/{name}": data for name, data in files.items()}


class Link:
    """One slow link that all connections share. `sent` lists (path, bytes)."""

    def __init__(self):
        self.url = ""
        self.sent = []
        self.bits_a_second = 20e6
        self._free_at = 0.0
        self._lock = threading.Lock()

    def wait_for(self, size):
        with self._lock:
            # A little credit makes up for sleeps that overrun.
            start = max(self._free_at, time.perf_counter() - 0.01)
            self._free_at = start + size * 8 / self.bits_a_second
            arrival = self._free_at
        time.sleep(max(0, arrival - time.perf_counter()))


@contextmanager
def slow_host(site: Path):
    files = {p.relative_to(site).as_posix(): p.read_bytes() for p in site.rglob("*") if p.is_file()}
    bodies = {
        name: data if name.endswith(ALREADY_SMALL) else gzip.compress(data, 6)
        for name, data in (files | stock_files()).items()
    }
    link = Link()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self):
            with suppress(ConnectionError):
                super().handle()

        def do_GET(self):
            name = self.path.partition("?")[0]
            name = (name + "index.html" if name.endswith("/") else name).lstrip("/")
            if name not in bodies:
                self.send_error(404)
                return
            body = bodies[name]
            self.send_response(200)
            kind = TYPES.get(Path(name).suffix) or guess_type(name)[0]
            self.send_header("Content-Type", kind or "application/octet-stream")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")  # As GitHub Pages does.
            if not name.endswith(ALREADY_SMALL):
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            for start in range(0, len(body), CHUNK):
                chunk = body[start : start + CHUNK]
                link.wait_for(len(chunk))
                self.wfile.write(chunk)
                link.sent.append((name, len(chunk)))

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        link.url = f"http://127.0.0.1:{server.server_port}/"
        try:
            yield link
        finally:
            server.shutdown()
