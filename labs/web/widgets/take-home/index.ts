/** Downloads a project. The build zips the folder, and Python swaps the learner's code in. */

import { callPython } from "../../runtime/python";
import { onStorageChange, peekLab } from "../../storage";
import { download, fill, h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { formatTime, note } from "../../ui/note";
import { createStatus } from "../../ui/status";
import { siteUrl } from "../../ui/urls";
import { fetchBase64, fromBase64 } from "./archive";

const RESEARCH = { exercise: "project/research_agent", page: "project", folder: "research-agent" };
const APPOINTMENTS = {
  exercise: "production/appointments",
  page: "production",
  folder: "appointments",
};
const PRIMARY = "is-button is-button--primary";
const NO_CODE = "لم تكتب حلًا للتحدي في هذا المتصفح بعد. يمكنك أن تنزّل المجلد وفيه الحل المرجعي.";
const UNREACHABLE = "تعذّر تنزيل ملف المشروع. تأكد من اتصالك ثم أعد المحاولة.";

interface Packed {
  archive: string | null;
  message: string | null;
}

export function mount(root: HTMLElement, signal: AbortSignal): void {
  const { exercise, page, folder } =
    root.dataset.project === APPOINTMENTS.folder ? APPOINTMENTS : RESEARCH;
  const name = `${folder}.zip`;
  const status = createStatus();
  const about = h("p");
  const messages = h("div", { "data-role": "output", role: "status" });
  const own = iconButton("download", "نزّل وكيلي", () => start(true), {
    class: PRIMARY,
    "data-action": "download",
  });
  const reference = iconButton("download", "نزّل الحل المرجعي", () => start(false), {
    "data-action": "download-reference",
  });
  const savedCode = () => (peekLab(exercise)?.code?.trim() ? peekLab(exercise)?.code : undefined);

  function describe(): void {
    const record = savedCode() ? peekLab(exercise) : null;
    const challenge = h("a", { href: siteUrl(`${page}/challenge/`) }, "افتح التحدي");
    // A pass is never taken back, so it may belong to earlier code.
    const standing = record?.passed ? "وقد سبق أن اجتزت الفحص" : "ولم تجتز الفحص بعد";
    const saved = record && `في المجلد شيفرتك كما حُفظت في ${formatTime(record.updated)}`;
    const isElsewhere = challenge.pathname !== location.pathname;
    fill(about, saved ? `${saved}، ${standing}. ` : `${NO_CODE} `, isElsewhere && challenge);
    own.hidden = !record;
    reference.className = record ? "is-button" : PRIMARY;
  }

  async function start(withOwnCode: boolean): Promise<void> {
    if (root.dataset.state === "loading") return;
    root.dataset.state = "loading";
    fill(messages);
    const code = withOwnCode ? savedCode() : undefined;
    const retry = () => start(withOwnCode);
    const archive = await fetchBase64(siteUrl(`assets/${name}`), signal, status.onEvent);
    if (archive === null) {
      status.finish({ ok: false, reason: "startup", message: UNREACHABLE }, retry);
      root.dataset.state = "error";
    } else if (code === undefined) {
      status.clear();
      deliver({ archive, message: null }, "الحل المرجعي");
    } else {
      const options = { signal, onEvent: status.onEvent, timeLimit: 60 };
      const target = "labkit.take_home:with_agent";
      const outcome = await callPython<Packed>(target, { archive, code, folder }, options);
      status.finish(outcome, retry);
      if (outcome.ok) deliver(outcome.value, "شيفرتك");
      else root.dataset.state = "error";
    }
  }

  function deliver({ archive, message }: Packed, content: string): void {
    if (archive) download(name, fromBase64(archive), "application/zip");
    fill(
      messages,
      archive && note("good", `بدأ تنزيل \`${name}\`، وفيه ${content}.`),
      message && note(archive ? "warn" : "bad", message),
    );
    root.dataset.state = archive ? "done" : "error";
  }

  const actions = h("div", { class: "is-take-home__actions" }, own, reference);
  fill(root, h("div", { class: "is-card" }, about, actions, status.element, messages));
  describe();
  onStorageChange(describe, signal);
}
