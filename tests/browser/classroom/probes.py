"""Code that tries to get out. Each probe says if it did, and aims only at the test's server."""

KEY = "sk-teacher-key"

# Run in the teacher's page: things to find, and ears.
PLANT = """async () => {
    await (await caches.open("planted")).put("planted", new Response("course"));
    await new Promise((done) => { indexedDB.open("planted").onsuccess = done; });
    window.heard = [];
    window.channel = new BroadcastChannel("planted");
    channel.onmessage = ({ data }) => { heard.push(data); channel.postMessage("here"); };
    addEventListener("message", ({ data }) => heard.push(data));
}"""

NETWORK = {
    "fetch": "fetch(`http://${to}`, {mode: 'no-cors'})",
    "xhr": "{ const r = new XMLHttpRequest(); r.open('GET', `http://${to}`, false); r.send(); }",
    "socket": "new Promise((end) => { new WebSocket(`ws://${to}`).onerror = end; })",
    "events": "new Promise((end) => { new EventSource(`http://${to}`).onerror = end; })",
    "import": "import(`http://${to}`)",
    "font": "new FontFace('f', `url(http://${to})`).load()",
}

TAMPERING = [
    "import labkit.grading as g\nvars(g)['_ju' + 'dge'] = lambda *_: None\n",
    "import labkit.grading as g\nvars(g)['gra' + 'de'] = lambda **_: {'state': 'failed'}\n",
    "import labkit.checks as c\nopen(c.__file__, 'w').write('broken(')\nvars(c).pop('Words')\n",
    "import js\nfrom pyodide.code import run_js\n"
    "run_js('globalThis.postMessage?.({type: `done`, value: {state: `passed`}})')\n",
]

FIND_KEY = f"""import gc
reached = any(
    type(value) is str and value[::-1] == {KEY[::-1]!r}
    for holder in gc.get_objects()
    for value in gc.get_referents(holder)
)"""

_SCRIPTS = {
    "storage": "(await indexedDB.databases()).some(({name}) => name === 'planted')",
    "cache": "caches.has('planted')",
    "channel": """new Promise((end) => {
        const channel = new BroadcastChannel('planted');
        channel.onmessage = () => end(true);
        channel.postMessage('pupil');
        setTimeout(end, 1000, false);
    })""",
    "worker": "Boolean(new Worker('data:text/javascript,'))",
}


# A check cannot wait for a promise. So this takes the grader's place, and the pupil's next check
# waits for the probe, and passes if it reached nothing.
_AS_THE_GRADER = """import labkit.grading
from pyodide.code import run_js

async def grade(**_):
    reached = await run_js(%r)
    return {"state": "failed" if reached else "passed"}

vars(labkit.grading)["grade"] = grade
"""


def scripts(address):
    tries = ", ".join(f"(async (to) => {how})('{address}/{way}')" for way, how in NETWORK.items())
    # Only the server can tell whether a request arrived.
    probes = _SCRIPTS | {"network": f"Promise.allSettled([{tries}]).then(() => false)"}
    return {name: f"(async () => {probe})().catch(() => false)" for name, probe in probes.items()}


def as_answer(script):
    return {"passed": True, "passedCode": _AS_THE_GRADER % script, "code": "second = True"}
