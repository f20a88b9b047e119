/** The Regrade and Stop buttons, and the progress between them. */

import { forgetManifest } from "../../runtime/downloads";
import { cannotStart, Failure } from "../../runtime/failures";
import { fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { note } from "../../ui/note";
import type { Pupil, Verdict } from "./pupils";
import { jobsFor, regrade } from "./regrade";
import type { Roster } from "./roster";
import type { Exercise } from "./scope";

const STOPPED = "أوقفتَ الفحص. ما فُحص محفوظ، والضغطة التالية تكمل الباقي.";
const NOTHING = "لم يحاول أحد تمرينًا من هذه، فلا شيء يُفحص.";

interface Options {
  /** Resolves once the files that are being read have joined the class. */
  ready(): Promise<{ roster: Roster; pupils: Pupil[]; exercises: Exercise[] }>;
  onChange(): void;
}

export function regradingView({ ready, onChange }: Options, leaving: AbortSignal) {
  const status = h("div", { class: "is-status", role: "status", "data-role": "regrading" });
  const amount = h("span", { class: "is-status__amount", "aria-hidden": "true" });
  const bar = h("progress", { "aria-hidden": "true" });
  let running: AbortController | null = null;
  const start = iconButton("shield", "أعد الفحص", () => running || run(), {
    class: "is-button is-button--primary",
    "data-action": "regrade",
    "data-state": "idle",
  });
  const halt = () => running?.abort();
  const stop = iconButton("stop", "أوقف", halt, { "data-action": "stop", hidden: true });
  leaving.addEventListener("abort", halt);

  function show(label: string): void {
    fill(status, h("div", { class: "is-status__busy" }, h("span", {}, label), amount, bar));
  }

  async function gradeAll(signal: AbortSignal): Promise<HTMLElement> {
    const { roster, pupils, exercises } = await ready();
    const jobs = jobsFor(pupils, exercises);
    const total = jobs.reduce((sum, job) => sum + job.exercises.length, 0);
    let [done, passed] = [0, 0];
    function onVerdict(pupil: Pupil, id: string, verdict: Verdict): void {
      if (signal.aborted) return;
      pupil.verdicts.set(id, verdict);
      // A newer file may have taken the pupil's place meanwhile.
      if (roster.pupils.get(pupil.key) === pupil) void roster.put(pupil);
      if (done === 0) show("يجري فحص شيفرة الطلاب…");
      done += 1;
      passed += Number(verdict.passed);
      start.dataset.state = "running";
      amount.textContent = `${done} من ${total}`;
      bar.value = done / total;
      onChange();
    }
    await regrade(jobs, onVerdict, signal);
    return total ? note("good", `حلول فُحصت: ${total}، نجح منها ${passed}.`) : note(null, NOTHING);
  }

  async function run(): Promise<void> {
    running = new AbortController();
    const { signal } = running;
    start.dataset.state = "loading";
    start.setAttribute("aria-disabled", "true");
    stop.hidden = false;
    fill(amount);
    bar.removeAttribute("value");
    show("يجري تنزيل بايثون وتجهيزه في صندوق معزول…");
    const stopped = new Promise((_, reject) => signal.addEventListener("abort", reject));
    let state = "done";
    try {
      fill(status, (await Promise.race([gradeAll(signal), stopped])) as HTMLElement);
    } catch (error) {
      state = signal.aborted ? "stopped" : "error";
      const { message } = error instanceof Failure ? error : cannotStart(String(error));
      fill(status, signal.aborted ? note("warn", STOPPED) : note("bad", message));
      forgetManifest();
    }
    halt();
    running = null;
    if (document.activeElement === stop) start.focus();
    stop.hidden = true;
    start.removeAttribute("aria-disabled");
    start.dataset.state = state;
    onChange();
  }

  return { buttons: [start, stop], status, halt, isRunning: () => running !== null };
}
