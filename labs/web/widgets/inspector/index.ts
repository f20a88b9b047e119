/** The MCP inspector, attached to the lab that `server=` names. Only a button runs its code. */

import { callPython, type RuntimeEvent } from "../../runtime/python";
import { button, type Child, download, fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { createStatus, wasInterrupted } from "../../ui/status";
import { useStyles } from "../../ui/styles";
import { labCode } from "../lab/registry";
import { reveal } from "../lab/reveal";
import { catalogView } from "./catalog";
import { createComposer } from "./composer";
import { createDiagram } from "./diagram";
import styles from "./inspector.lazy.css";
import { createLink } from "./link";
import { questionView } from "./question";
import { failedView, fileView, turnView } from "./report";
import { openSaved } from "./saved";
import { type Action, REVISIONS, type ServerFile, type Turn, type WireEvent } from "./types";

const INVITATION = "اضغط «اتصل» ليعمل الخادم الذي في المحرر، وترى رسائله مع عميل الحزمة الرسمية.";
const CHANGED = "تغيّرت الشيفرة. سيبدأ الخادم من جديد مع الطلب التالي، أو إن ضغطت «اتصل».";
const NO_EDITOR = "لم أجد محرر الخادم في هذه الصفحة. أعد تحميلها.";

export function mount(root: HTMLElement, signal: AbortSignal): void {
  useStyles(styles, signal);
  const { lab = "inspector", server = "" } = root.dataset;
  const store = openSaved(lab, showSaved, signal);
  const status = createStatus();
  const composer = createComposer(store, act, signal);
  const diagram = createDiagram(composer.edit);
  const catalog = h("div", { "data-role": "catalog" });
  const link = createLink(root.dataset, () => running !== null, reconnect);
  const changed = h("div", { role: "status" });
  const output = h("div", {
    class: "is-inspector__stack",
    "data-role": "output",
    role: "status",
    tabindex: -1,
  });
  const connect = iconButton("play", "اتصل", () => act({ do: "connect" }), {
    class: "is-button is-button--primary",
    "data-action": "run",
  });
  const stop = iconButton("stop", "أوقف", () => running?.abort(), { "data-action": "stop" });
  const switches = REVISIONS.map((revision) => {
    const choose = () => {
      if (running) return;
      store.save({ revision });
      showRevision();
      reconnect();
    };
    return button(revision, choose, { dir: "ltr", "data-revision": revision });
  });
  let running: AbortController | null = null;
  let startedCode: string | null = null;
  let entries: Turn["catalog"] = null;

  function reconnect(): void {
    if (startedCode !== null) void act({ do: "connect" });
  }

  function showSaved(): void {
    showRevision();
    composer.refresh();
    if (entries) showCatalog(catalogView(entries, store, act));
  }

  function showRevision(): void {
    for (const one of switches) {
      one.setAttribute("aria-pressed", String(one.dataset.revision === store.saved.revision));
    }
  }

  function showChanged(): void {
    const isStale = startedCode !== null && startedCode !== labCode(server);
    if (isStale !== changed.hasChildNodes()) fill(changed, isStale && note("warn", CHANGED));
  }

  function setState(state: string): void {
    const busy = state === "loading" || state === "running";
    root.dataset.state = state;
    // Not `disabled`, which would drop the keyboard's focus.
    for (const one of [connect, ...switches, ...link.controls])
      one.setAttribute("aria-disabled", String(busy));
    if (!busy && document.activeElement === stop) connect.focus({ preventScroll: true });
    stop.hidden = !busy;
  }

  function finish(state: string, ...view: Child[]): void {
    running = null;
    status.clear();
    fill(output, ...view);
    setState(state);
  }

  /** The editor's code and a way to stop, unless something is under way. */
  function begin(): { code: string; signal: AbortSignal } | null {
    const code = labCode(server);
    if (code === null) finish("error", note("bad", NO_EDITOR));
    if (running || code === null) return null;
    running = new AbortController();
    setState("loading");
    fill(output);
    status.start();
    reveal(progress);
    return { code, signal: running.signal };
  }

  async function act(action: Action): Promise<void> {
    const job = begin();
    if (!job) return;
    let waiting: string | null = null;
    const onEvent = (event: RuntimeEvent | WireEvent) => {
      if (event.type === "restart") diagram.clear();
      else if (event.type === "caption") diagram.caption(event.text);
      else if (event.type !== "message") status.onEvent(event);
      else {
        const { sender, id, label } = event.message;
        if (id !== null) waiting = sender === "client" ? label : null;
        diagram.add(event.message);
      }
      if (event.type === "loading" || event.type === "running") setState(event.type);
    };
    const given = { lab, code: job.code, revision: store.saved.revision, action, ...link.value() };
    const ended = await callPython<Turn>("labkit.inspector.session:act", given, {
      ...job,
      imports: given.transport === "http" ? ["labkit.inspector.remote"] : [],
      onEvent,
    });
    if (signal.aborted) return;
    diagram.open(action.do === "connect" && ended.ok && !ended.value.outcome ? "first" : "last");
    if (!ended.ok) {
      const view = failedView(ended, waiting, () => act(action));
      return finish(wasInterrupted(ended) ? "stopped" : "error", ...view);
    }
    const turn = ended.value;
    entries = turn.catalog ?? entries;
    if (turn.catalog) showCatalog(catalogView(turn.catalog, store, act));
    startedCode = turn.connected ? job.code : null;
    showChanged();
    const state = (turn.outcome?.tone ?? "good") === "good" ? "done" : "failed";
    const question = turn.question && questionView(turn.question, act);
    finish(turn.error ? "error" : state, ...turnView(turn), question);
    // The button that was pressed has gone with its question.
    if (question || action.do === "answer") (question ?? output).focus({ preventScroll: true });
  }

  function showCatalog(view: HTMLElement): void {
    const hadFocus = catalog.contains(document.activeElement);
    fill(catalog, view);
    if (hadFocus) catalog.querySelector<HTMLElement>("[data-action=call]")?.focus();
  }

  async function save(): Promise<void> {
    const job = begin();
    if (!job) return;
    const ended = await callPython<ServerFile>(
      "labkit.inspector.standalone:server_file",
      { code: job.code },
      { signal: job.signal, onEvent: status.onEvent },
    );
    if (!ended.ok) {
      return finish(wasInterrupted(ended) ? "stopped" : "error", ...failedView(ended, null, save));
    }
    if (ended.value.text) download("server.py", ended.value.text);
    finish(ended.value.error ? "error" : "done", ...fileView(ended.value));
    reveal(output);
  }

  const progress = h("div", { class: "is-inspector__progress" }, status.element, stop);
  const header = h(
    "div",
    { class: "is-inspector__header" },
    h("strong", {}, "مفتّش MCP"),
    h(
      "div",
      { class: "is-inspector__switch", role: "group", "aria-label": "الإصدار" },
      ...switches,
    ),
    connect,
    iconButton("download", "نزّل الخادم", save, { "data-action": "download" }),
  );
  const parts = [link.element, store.notices, changed, catalog, composer.element, progress, output];
  root.classList.add("is-card");
  fill(
    root,
    header,
    h("div", { class: "is-inspector__body" }, ...parts, diagram.element, store.versions),
  );
  document.addEventListener("is-lab-change", showChanged, { signal });
  signal.addEventListener("abort", () => running?.abort());
  showRevision();
  finish("idle", h("div", { class: "is-inspector__about" }, INVITATION));
}
