/** The tool checker. Python reads and judges the text, and never runs it. */

import { newestCall } from "../../runtime/newest";
import { warmPython } from "../../runtime/python";
import type { Arrival, Work } from "../../storage/work";
import { fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import { createStatus } from "../../ui/status";
import { useStyles } from "../../ui/styles";
import { keepWork } from "../../ui/work";
import { casesLink } from "../casebench/handoff";
import styles from "./checker.lazy.css";
import { detailView } from "./detail";
import { EXAMPLES, FIRST_TEXT } from "./examples";
import { overview } from "./overview";
import { STANDINGS } from "./pieces";
import { createSource } from "./source";
import type { Report } from "./types";

const TARGET = "labkit.checker.review:check";
const PAUSE_MS = 700;
const SECONDS = 90;
/** A longer text would crowd the learner's exercises out of storage. */
const MAX_SAVED = 200_000;
const NOT_SAVED = "النص أطول من أن يُحفظ في المتصفح، فاحتفظ بملفه.";

export function mount(root: HTMLElement, signal: AbortSignal): void {
  useStyles(styles, signal);
  const id = root.dataset.lab ?? "checker";
  const review = newestCall<Report>(TARGET);
  const status = createStatus();
  const detail = detailView(id, signal);
  const messages = h("div", { class: "is-checker__stack", "data-role": "output", role: "status" });
  const results = h("div", { class: "is-checker__stack" });
  const work = keepWork(id, { show }, signal);
  const source = createSource(
    work.saved?.code ?? FIRST_TEXT,
    { edited, replaced, refused, run: check },
    signal,
  );
  const stop = iconButton("stop", "أوقف", () => stopper.abort(), { "data-action": "stop" });
  const start = iconButton("check", "افحص", check, {
    class: "is-button is-button--primary",
    "data-action": "check",
  });
  const onward = casesLink("اختبرها في الورشة", source.getText, (message) =>
    work.say("warn", message),
  );
  let stopper = new AbortController();
  let pause: ReturnType<typeof setTimeout> | undefined;
  let chosen = { index: 0, name: "" };

  function setState(state: string): void {
    root.dataset.state = state;
    onward.hidden = state === "error" || !source.getText().trim();
    stop.hidden = state !== "loading" && state !== "running";
  }

  function save(keep = false): void {
    const code = source.getText();
    const isExample = !code.trim() || Object.values(EXAMPLES).some(({ text }) => text === code);
    const origin = isExample ? "example" : undefined;
    if (code.length <= MAX_SAVED) work.save({ code, origin }, { keep });
  }

  function show({ code = FIRST_TEXT }: Work, arrival: Arrival): void {
    // The editor holds the only copy of a text that is too long to save.
    if (arrival === "elsewhere" && source.getText().length > MAX_SAVED) {
      work.say("warn", NOT_SAVED);
      return;
    }
    source.show(code, arrival === "here");
    if (root.dataset.state !== "idle") void check();
  }

  function edited(): void {
    save();
    results.toggleAttribute("data-stale", true);
    clearTimeout(pause);
    pause = setTimeout(check, PAUSE_MS);
  }

  function replaced(): void {
    save(true);
    chosen = { index: 0, name: "" };
    void check();
  }

  function refused(message: string): void {
    clearTimeout(pause);
    fill(messages, note("bad", message));
    setState("error");
  }

  async function check(): Promise<void> {
    clearTimeout(pause);
    const text = source.getText();
    if (stopper.signal.aborted) stopper = new AbortController();
    setState("loading");
    status.start("يجري الفحص…");
    const outcome = await review(
      { text },
      {
        signal: stopper.signal,
        timeLimit: SECONDS,
        imports: /^\s*(async )?def /m.test(text) ? ["pydantic"] : [],
        onEvent(event) {
          if (event.type === "running") setState("running");
          if (event.type === "running") status.start("يجري الفحص…");
          else status.onEvent(event);
        },
      },
    );
    if (!outcome || signal.aborted) return;
    const timedOut = !outcome.ok && outcome.reason === "timeout";
    const slow = `لم ينته الفحص في ${SECONDS} ثانية فأُوقف. افحص أدوات أقل في كل مرة.`;
    status.finish(timedOut ? { ...outcome, message: slow } : outcome, check);
    if (outcome.ok) return draw(text, outcome.value);
    // What is on screen judged another text.
    fill(messages);
    fill(results);
    setState(outcome.reason === "stopped" ? "stopped" : "error");
  }

  function draw(text: string, report: Report): void {
    const { error, notes, unread, tools } = report;
    const isCurrent = text === source.getText();
    results.toggleAttribute("data-stale", !isCurrent);
    if (isCurrent) source.markLine(error?.line ?? null);
    if (error) {
      const isEmpty = !text.trim();
      fill(messages, note(isEmpty ? null : "bad", error.message));
      fill(results);
      setState(isEmpty ? "idle" : "error");
      return;
    }
    const choose = (index: number) => {
      const tool = tools[index];
      if (!tool) return;
      chosen = { index, name: tool.name };
      list?.mark(index);
      detail.show({ text, index, tool, total: tools.length });
    };
    const list = tools.length > 1 ? overview(report, choose) : null;
    const standings = new Set(tools.map((tool) => STANDINGS[tool.standing ?? "fine"][1]));
    const summary = `انتهى الفحص. عدد الأدوات ${tools.length}: ${[...standings].join("، ")}.`;
    fill(
      messages,
      h("span", { class: "is-visually-hidden" }, summary),
      ...unread.map((one) => note("warn", one)),
      ...notes.map((one) => note(null, one)),
      text.length > MAX_SAVED && note("warn", NOT_SAVED),
    );
    fill(results, list?.element, detail.element);
    // Stay on the tool being edited; otherwise open the first that needs attention.
    const places = [
      chosen.name && chosen.index < tools.length ? chosen.index : -1,
      tools.findIndex((tool) => tool.standing),
    ];
    choose(places.find((index) => index >= 0) ?? 0);
    setState("done");
  }

  signal.addEventListener("abort", () => {
    clearTimeout(pause);
    stopper.abort();
  });
  const actions = h(
    "div",
    { class: "is-checker__actions" },
    start,
    stop,
    onward,
    ...source.actions,
  );
  actions.append(work.shareButton(() => ({ code: source.getText() })));
  root.classList.add("is-checker");
  fill(
    root,
    h("div", { class: "is-card" }, source.examples, source.frame, actions),
    work.notices,
    work.versions,
    status.element,
    messages,
    results,
  );
  setState("idle");
  warmPython({ imports: [TARGET.replace(":", ".")] });
}
