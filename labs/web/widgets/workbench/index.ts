/** The description workbench. The page edits and draws; labkit.workbench measures. */

import { newestCall } from "../../runtime/newest";
import { savesData, warmPython } from "../../runtime/python";
import { button, fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { createStatus } from "../../ui/status";
import { keepWork } from "../../ui/work";
import { baseline, describeBench, isBench, onlyAdds, presetBench } from "./bench";
import { carryLink } from "./carrying";
import { examPanel } from "./exam";
import { CAUTION, muted, QUIET, row, stack } from "./pieces";
import { resultsView } from "./results";
import { toolsPanel } from "./tools";
import type { Bench, Measurement, Refusal } from "./types";

const TARGET = "labkit.workbench.measuring:measure";
const PAUSE_MS = 300;
const SECONDS = 90;
const UNREADABLE = "تعذّرت قراءة عملك المحفوظ هنا، فعُرضت أدوات البداية. ما حُفظ باقٍ في ملف تقدّمك.";

export function mount(root: HTMLElement, signal: AbortSignal): void {
  const id = root.dataset.lab ?? "workbench";
  const fresh = () => presetBench(root.dataset.preset ?? "assistant");
  const call = newestCall<Measurement | Refusal>(TARGET);
  const status = createStatus();
  const work = keepWork(
    id,
    {
      show: ({ data }) => show(read(data)),
      describe: describeBench,
      focus: () => exam.button.focus(),
    },
    signal,
  );
  const problem = h("div", { class: "is-workbench__stack", role: "status", "data-role": "output" });
  let mustKeep = false;
  let bench = read(work.saved?.data);
  let edits = 0;
  let pause: ReturnType<typeof setTimeout> | undefined;

  const tools = toolsPanel({ bench: () => bench, typed, reshape });
  const results = resultsView(root, { bench: () => bench, reshape }, signal);
  const exam = examPanel(id, () => bench);
  const carry = carryLink(
    () => bench.tools,
    (message) => work.say("warn", message),
  );
  const start = iconButton("play", "قِس", measure, {
    class: "is-button is-button--primary",
    "data-action": "run",
  });

  function read(data: unknown): Bench {
    if (isBench(data)) return structuredClone(data);
    mustKeep = data !== undefined;
    if (mustKeep) work.say("warn", UNREADABLE);
    return fresh();
  }

  function expire(): void {
    edits++;
    root.dataset.state = "running";
    results.expire();
    carry.show(null);
    exam.draw();
  }

  function typed(): void {
    work.save({ data: bench }, { keep: mustKeep });
    mustKeep = false;
    expire();
    clearTimeout(pause);
    pause = setTimeout(measure, PAUSE_MS);
  }

  function show(next: Bench): void {
    bench = next;
    expire();
    tools.show(null);
    tools.draw();
    void measure();
  }

  function reshape(next: Bench, message: string): void {
    const keep = mustKeep || !onlyAdds(bench, next);
    mustKeep = false;
    work.replace({ data: next }, message, { keep });
  }

  async function measure(): Promise<void> {
    clearTimeout(pause);
    if (signal.aborted) return;
    const asked = edits;
    // After the first time it is quick, and a progress bar would only make the page jump.
    const isFirst = !start.hidden;
    root.dataset.state = isFirst ? "loading" : "running";
    if (isFirst) status.start();
    const outcome = await call(
      { bench, start: baseline(bench, fresh()) },
      {
        timeLimit: SECONDS,
        onEvent: (event) => (isFirst || event.type === "loading") && status.onEvent(event),
      },
    );
    if (!outcome || asked !== edits) return;
    status.finish(outcome, measure);
    root.dataset.state = outcome.ok && outcome.value.error === null ? "done" : "error";
    if (!outcome.ok) return;
    const { value } = outcome;
    const measured = value.error === null ? value : null;
    start.hidden = true;
    fill(problem, value.error !== null && note("warn", value.error));
    tools.show(measured);
    results.show(measured);
    carry.show(measured);
  }

  const reset = () => reshape(fresh(), "عادت أدوات البداية.");
  const empty = () => reshape({ tools: [], own: [], shipped: false }, "أُفرغت الورشة لأدواتك.");
  root.classList.add("is-card");
  fill(
    root,
    h(
      "div",
      { class: "is-workbench__layout" },
      h("div", { class: "is-workbench__editor" }, stack(tools.element, work.notices)),
      h(
        "div",
        { class: "is-workbench__score" },
        stack(start, status.element, problem, results.tiles, muted(CAUTION)),
      ),
      results.tabs,
      h(
        "div",
        { class: "is-workbench__foot" },
        row(
          exam.button,
          work.shareButton(() => ({ data: bench })),
          iconButton("reset", "ابدأ من جديد", reset, { ...QUIET, "data-action": "reset" }),
          !root.dataset.preset && button("أفرغها", empty, { ...QUIET, "data-action": "empty" }),
          !root.dataset.preset && carry.element,
        ),
        exam.element,
        results.real,
        work.versions,
      ),
    ),
  );
  tools.draw();

  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    if (root.dataset.state === "idle") void measure();
  });
  if (!savesData()) watcher.observe(root);
  signal.addEventListener("abort", () => watcher.disconnect());
  warmPython({ imports: [TARGET.replace(":", ".")] });
}
