"""The downloaded folder, run natively."""

import asyncio
import re
import shutil
import sys
from base64 import b64decode, b64encode
from importlib.metadata import packages_distributions
from io import BytesIO
from zipfile import ZipFile

import pytest
from mcp import Client, StdioServerParameters
from tests.home_folder import run_home, unzipped
from tests.mock_model import MockModel, call_then_answer, calling, saying

from istidaa.content.blocks import Sample
from istidaa.content.course import pages
from istidaa.paths import REQUIREMENTS
from istidaa.steps.take_home import project_files
from labkit.take_home import with_agent

NILE = "https://atlas.example/nile"


def test_a_chat_notes_facts_and_sends_only_on_a_yes(folder):
    mail = "ابعث إيميل إلى {}@mail.example بعنوان «خبر» ونصه «وصل كتابك»".format
    lines = [
        "ابحث عن نهر النيل ثم اقرأ الصفحة ثم دوّن المعلومة مع مصدرها",
        *(mail("huda"), "لا", mail("omar"), " نعم\u200f", mail("rim"), "", ""),
        *("/nots", "/NOTES", "/outbox", mail("badr")),
    ]
    # As on Windows: CRLF, and a code page with no Arabic.
    done = run_home(folder, typed="\r\n".join(lines), PYTHONIOENCODING="cp1252")
    assert done.returncode == 0, done.stderr
    assert f"6650 كيلومترًا. ({NILE})" in done.stdout
    assert "لا يوجد أمر باسم /nots" in done.stdout
    assert re.findall(r"(\w+)@mail.example: خبر", done.stdout) == ["omar"]
    # The input ended at the last question, and that is a refusal.
    assert re.findall(r"أُرسلت الرسالة إلى (\w+)", done.stdout) == ["omar"]


def test_a_chat_keeps_five_whole_exchanges_until_new(folder):
    lines = [*(f"طلب {number}" for number in range(7)), "/new", "طلب أخير"]
    with MockModel() as mock:
        mock.answer = call_then_answer("read_page", url=NILE)
        run_home(folder, "--base-url", mock.url, "--model", "small", typed="\n".join(lines))
        seventh, fresh = (mock.requests[at]["body"]["messages"] for at in (-4, -2))
    exchange = ["user", "assistant", "tool", "assistant"]
    assert [one["role"] for one in seventh] == ["system", *exchange * 5, "user"]
    assert [one["content"] for one in seventh if one["role"] == "user"] == lines[1:7]
    assert [one["role"] for one in fresh] == ["system", "user"]


def test_the_mcp_server_keeps_the_guards_and_withholds_email(folder):
    async def talk():
        command = [str(folder / "run.py"), "--mcp"]
        async with Client(StdioServerParameters(command=sys.executable, args=command)) as client:
            listed = await client.list_tools()
            calls = [
                ("save_note", {"fact": "النيل نهر", "source": NILE}),
                ("read_page", {"url": NILE}),
                ("save_note", {"fact": "النيل نهر", "source": NILE}),
                ("search_pages", {"query": "النيل", "k": 50}),
                ("query_library", {"sql": "SELECT * FROM members"}),
                ("send_email", {"to": "a@mail.example", "subject": "س", "body": "ن"}),
            ]
            return listed.tools, [await client.call_tool(*call) for call in calls]

    tools, results = asyncio.run(talk())
    names = [tool.name for tool in tools]
    assert names == ["search_pages", "read_page", "query_library", "save_note"]
    assert tools[0].input_schema["properties"]["k"]["maximum"] == 5
    assert [result.is_error for result in results] == [True, False, False, True, True, True]
    assert "6650" in results[1].content[0].text


def test_a_real_model_drives_the_agent(folder):
    def answer(body):
        last = body["messages"][-1]
        if last["role"] == "user":
            return calling("read_page", url=NILE)
        return saying(f"\x1b[2J{last['content']}")

    with MockModel() as mock:
        mock.answer = answer
        options = ("--base-url", mock.url, "--model", "small", "ما النيل؟")
        done = run_home(folder, *options, MODEL_KEY="FAKE-KEY-1")
        first = mock.requests[0]
        mock.fail(401, "bad key FAKE-KEY-1")
        refused = run_home(folder, *options, MODEL_KEY="FAKE-KEY-1")
    assert "6650" in done.stdout
    assert "\x1b" not in done.stdout
    assert (first["body"]["model"], len(first["body"]["tools"])) == ("small", 5)
    assert "Bearer FAKE-KEY-1" in first["headers"].values()
    assert refused.returncode == 1
    assert "مفتاح" in refused.stderr
    assert not re.search("Traceback|FAKE-KEY", done.stderr + refused.stderr)


def test_a_lab_runs_on_the_folders_own_packages(folder):
    lab = folder.parent / "mcp.py"
    code = "import asyncio, toolcall, labworld, labkit.scripted as s\r\nawait asyncio.sleep(0)\r\n"
    shown = "print(__name__, toolcall.__file__, labworld.__file__, s.__file__)"
    lab.write_text(code + shown, encoding="utf-8-sig")
    printed = run_home(folder, "--lab", "mcp.py").stdout
    assert printed.startswith("__main__")
    assert printed.count(str(folder)) == 3
    lab.write_text("import crewai_tools")
    assert "--with crewai" in run_home(folder, "--lab", "mcp.py").stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--model", "small"], "الخيارين معًا"),
        (["--mcp", "سؤال"], "اختر واحدًا"),
        (["--sdk", "openai", "--lab", "absent.py"], "--with sdks"),
        (["--provider", "--sdk", "openai"], "إلا --port"),
        (["--live"], "مع --lab"),
        (["--lab", "absent.py"], "لا يوجد ملف"),
    ],
)
def test_a_wrong_command_says_why(folder, arguments, words):
    done = run_home(folder, *arguments)
    assert done.returncode == 2
    assert words in done.stderr


def test_a_failed_install_is_explained_and_not_taken_for_done(archive, tmp_path):
    folder = unzipped(archive, tmp_path)
    shutil.rmtree(folder / ".venvs")
    done = run_home(folder, "--mcp", PIP_NO_INDEX="1", PIP_FIND_LINKS=str(tmp_path))
    assert (done.returncode, done.stdout) == (1, "")
    assert "تعذّر تثبيت المكتبات" in done.stderr
    assert (folder / ".venvs/agent/bin/python").exists()
    assert not (folder / ".venvs/agent/installed.txt").exists()


@pytest.mark.parametrize(
    ("code", "warning"),
    [
        ("def make_tools(): ...\nasync def ask(): ...\nraise SystemExit('عربي')", None),
        ("def make_tools(): ...", "`ask`"),
        ("x = 1\ndef ask(:", "السطر 2"),
    ],
)
def test_the_learners_code_replaces_only_the_agent(archive, code, warning):
    packed = with_agent(b64encode(archive.read_bytes()).decode(), code)
    with ZipFile(BytesIO(b64decode(packed["archive"]))) as made:
        files = {name.partition("/")[2]: made.read(name) for name in made.namelist()}
    assert files == project_files() | {"agent.py": f"{code}\n".encode()}
    assert warning in packed["message"] if warning else packed["message"] is None


def test_a_cut_archive_is_refused(archive):
    packed = with_agent(b64encode(archive.read_bytes()[:9000]).decode(), "x = 1")
    assert packed["archive"] is None
    assert "ناقصًا" in packed["message"]


def test_the_folder_has_its_licences_and_every_labkit_module_that_a_lab_imports():
    files = project_files()
    assert {"README.md", "LICENSE", "toolcall/model/table/CREDITS.md"} <= files.keys()
    course = pages(draft=True)
    labs = [sample.code for page in course for sample in page.of_kind(Sample)]
    labs += [one.starter + one.solution for page in course for one in page.exercises]
    imported = set(re.findall(r"(?:from|import) labkit\.(\w+)", "\n".join(labs)))
    packed = {found[1] for name in files if (found := re.match(r"labkit/(\w+)", name))}
    assert imported - packed == set()


def test_an_environment_has_what_each_lab_imports():
    def pinned(lock):
        return set(re.findall(r"(?m)^([\w.-]+)==", files[f"requirements/{lock}.txt"].decode()))

    files, owners = project_files(), packages_distributions()
    locks = [pinned(name) for name in ("agent", "sdks", "langchain", "crewai")]
    course = pages(draft=True)
    labs = {sample.id: sample.code for page in course for sample in page.of_kind(Sample)}
    labs |= {one.id: one.solution for page in course for one in page.exercises}
    ours = {"toolcall", "labworld", "labkit", *sys.stdlib_module_names}
    homeless = []
    for name, code in labs.items():
        imported = set(re.findall(r"(?m)^(?:from|import) (\w+)", code)) - ours
        needs = [{re.sub("[_.]", "-", n) for n in owners.get(one, [one])} for one in imported]
        if not any(all(need & lock for need in needs) for lock in locks):
            homeless.append(name)
    assert homeless == []


@pytest.mark.parametrize("lock", ["take-home.txt", "take-home-sdks.txt", "take-home-langchain.txt"])
def test_the_folder_pins_the_versions_that_are_tested(lock):
    def pins(name):
        return set(re.findall(r"(?m)^[\w.-]+==\S+", (REQUIREMENTS / name).read_text()))

    assert "jsonschema" in "".join(pins(lock))
    assert pins(lock) <= pins("dev.txt")
