/** The workbench's case file. The page edits and draws; labkit.casebench reads and scores. */

import { newestCall } from "../../runtime/newest";
import { savesData } from "../../runtime/python";
import { button, fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { createTabs } from "../../ui/tabs";
import { CAUTION, muted, QUIET, row, stack } from "../workbench/pieces";
import { casesPanel } from "./cases";
import { runControls } from "./controls";
import { downloadsPanel } from "./downloads";
import { asText, exampleDraft } from "./draft";
import { disclosure } from "./fields";
import { onSent } from "./handoff";
import { importPanel } from "./importer";
import { reportView } from "./report";
import { keepRuns } from "./runs";
import { holdDraft } from "./saving";
import { toolsPanel } from "./tools";
import type { Answer, Draft, Editing, Result, Review } from "./types";

const TABS = { import: "استيراد", tools: "الأدوات", cases: "الحالات", download: "تنزيل" };
const PAUSE_MS = 400;

export function mount(root: HTMLElement, signal: AbortSignal): void {
  const id = root.dataset.lab ?? "cases";
  const call = newestCall<Answer<Review>>("labkit.casebench.running:review");
  const held = holdDraft(id, shown, () => reset.focus(), signal);
  const { draft, work } = held;
  const runs = keepRuns(id);
  const problem = h("div", { class: "is-workbench__stack", role: "status", "data-role": "output" });
  let pause: ReturnType<typeof setTimeout> | undefined;
  let edits = 0;
  let hasProblems = false;
  let isReported = false;

  const setState = (state: string) => {
    root.dataset.state = state;
  };
  const editing: Editing = {
    draft,
    typed,
    reshape: (next, said) => held.replace(next, said, false),
  };
  const cases = casesPanel(editing);
  const tools = toolsPanel(editing);
  const importer = importPanel(
    { draft, taken, setState: (state) => controls.isRunning() || setState(state) },
    signal,
  );
  const report = reportView(id, runs, edit);
  const controls = runControls({ draft, runs, setState, changed: expire, finished }, signal);
  const panels = {
    import: importer.element,
    tools: tools.element,
    cases: cases.element,
    download: downloadsPanel({ draft, run: runs.last, hasProblems: () => hasProblems }, signal),
  };
  const body = h("div", { class: "is-workbench__panel" }, ...Object.values(panels));
  const tabs = createTabs(id, TABS, body, (name) => {
    for (const [one, panel] of Object.entries(panels)) panel.hidden = one !== name;
    // A tool that was renamed has taken its cases along.
    if (name === "cases") cases.draw();
  });

  function typed(): void {
    held.typed();
    expire();
  }

  function shown(): void {
    cases.forget();
    draw();
    expire();
  }

  function draw(): void {
    cases.draw();
    tools.draw();
    for (const name of ["tools", "cases"] as const) {
      const count = h("span", { class: "is-chip" }, String(draft()[name].length));
      tabs.bar.querySelector(`[data-tab=${name}]`)?.replaceChildren(TABS[name], " ", count);
    }
  }

  function taken(next: Draft, message: string, isClean: boolean): void {
    const kept = new Set([...next.tools, ...next.cases].map((part) => JSON.stringify(part)));
    const loses = [...draft().tools, ...draft().cases].some(
      (part) => !kept.has(JSON.stringify(part)),
    );
    held.replace(next, message, loses);
    if (isClean && next.cases.length) tabs.open("cases");
  }

  /** The report may be older than the list, so its number is trusted only with its request. */
  function edit({ number, request }: Result): void {
    const asked = draft().cases.map((one) => asText(one.request).trim());
    const found = asked[number - 1] === request ? number : asked.indexOf(request) + 1;
    tabs.open("cases");
    if (found) cases.open(found);
    else work.say(null, "عُدّل طلب هذه الحالة أو حُذفت بعد القياس.");
  }

  function expire(): void {
    edits++;
    controls.review(null);
    clearTimeout(pause);
    pause = setTimeout(review, PAUSE_MS);
  }

  async function review(): Promise<void> {
    clearTimeout(pause);
    if (signal.aborted) return;
    const asked = edits;
    const args = { draft: draft(), ...controls.choice(), last: runs.last() };
    const outcome = await call(args, { timeLimit: 90 });
    if (!outcome || asked !== edits) return;
    const value = outcome.ok ? outcome.value : { error: outcome.message };
    const reviewed = "problems" in value ? value : null;
    const bad = Object.keys(reviewed?.problems ?? {}).length;
    const showBad = () => {
      tabs.open("cases");
      cases.showBad();
    };
    const remarks = (reviewed?.notes ?? []).map((one) => note(null, one));
    hasProblems = !reviewed || bad > 0;
    fill(
      problem,
      value.error !== null &&
        note("warn", value.error, !outcome.ok && button("أعد المحاولة", review)),
      bad > 0 &&
        note(
          "warn",
          `حالات معيبة لا تدخل في القياس: ${bad}.`,
          button("اعرضها", showBad, { "data-action": "show-bad" }),
        ),
      remarks.length > 0 &&
        disclosure(`ملاحظات على الملف: ${remarks.length}`, false, stack(...remarks)),
    );
    cases.review(reviewed?.problems ?? {});
    controls.review(reviewed);
    report.markStale(!reviewed?.is_current);
    if (!isReported && !controls.isRunning()) void report.show();
    isReported = true;
  }

  async function finished(): Promise<void> {
    isReported = true;
    await Promise.all([report.show(), review()]);
  }

  const restore = () => held.replace(exampleDraft(), "عاد المثال.", true);
  const reset = iconButton("reset", "عد إلى المثال", restore, { ...QUIET, "data-action": "reset" });
  const empty = () => {
    held.replace({ tools: [], cases: [] }, "أُفرغ ملف الحالات.", true);
    tabs.open("import");
  };
  root.classList.add("is-card", "is-workbench");
  fill(
    root,
    h(
      "div",
      { class: "is-workbench__layout" },
      h("div", { class: "is-casebench__editor" }, tabs.bar, work.notices, body),
      h(
        "div",
        { class: "is-workbench__score" },
        stack(controls.element, problem, report.score, muted(CAUTION)),
      ),
      report.tabs,
      h(
        "div",
        { class: "is-workbench__foot" },
        row(
          work.shareButton(() => ({ data: draft() })),
          reset,
          button("أفرغه", empty, { ...QUIET, "data-action": "empty" }),
        ),
        work.versions,
      ),
    ),
  );
  draw();
  tabs.open("cases");

  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    void review();
  });
  if (!savesData()) watcher.observe(root);
  signal.addEventListener("abort", () => watcher.disconnect());
  onSent((text) => {
    tabs.open("import");
    importer.receive(text);
  }, signal);
}
