/** What every widget shows of its saved work: notices with an undo, and its earlier versions. */

import { isUnreadable, onStorageChange, peekLab, type Version } from "../storage";
import { type Arrival, type Holder, holdWork, type Work } from "../storage/work";
import { button, fill, h } from "./dom";
import { iconButton } from "./icons";
import { note, type Tone } from "./note";
import { type Describe, versionsView } from "./versions";

export interface WorkOptions {
  /** Draws work that came from an undo, an earlier version or another tab. */
  show(work: Work, arrival: Arrival): void;
  describe?: Describe;
  /** The course's solution, to mark it among versions that were saved with no `origin`. */
  solution?: string;
  /** Takes the keyboard's focus when the button that had it is gone. */
  focus?(): void;
}

export interface KeptWork extends Pick<Holder, "saved" | "save"> {
  /** Shows other work, says so and offers the way back. Without `keep`, only undo remembers. */
  replace(work: Work, message: string, options?: { keep?: boolean }): void;
  say(tone: Tone, text: string): void;
  /** The button that makes a link to what the widget shows, which may not be what is saved. */
  shareButton(current: () => Work): HTMLButtonElement;
  notices: HTMLElement;
  versions: HTMLElement;
}

export interface Receiver {
  describe?: Describe;
  take(work: Work, message: string): void;
}

/** The page's widgets by id, for a link that brings work to one of them. */
export const receivers = new Map<string, Receiver>();

export const NOT_DOWNLOADED = "تعذّر تنزيل هذا الجزء. تأكد من اتصالك ثم حدّث الصفحة.";
const ELSEWHERE = "عدّلت هذا العمل في تبويب آخر، وهذه أحدث نسخة منه.";
const UNREADABLE =
  "تعذّرت قراءة عملك المحفوظ هنا. لم نحذفه، وتجده في الملف الذي تصدّره صفحة «تقدّمك».";

export function keepWork(id: string, options: WorkOptions, signal: AbortSignal): KeptWork {
  const notices = h("div", { class: "is-notices", role: "status" });
  const say = (tone: Tone, text: string) => fill(notices, note(tone, text));
  const holder = holdWork(
    id,
    (work, arrival) => {
      if (arrival === "elsewhere") say(null, ELSEWHERE);
      options.show(work, arrival);
    },
    signal,
  );
  const versions = versionsView("نسخ سابقة من عملك", options.describe, (version) => {
    replace(version, "استُعيدت النسخة السابقة.");
    focus();
  });

  function offerUndo(message: string, label: string): void {
    const back = holder.canUndo() && button(label, undo, { "data-action": "undo" });
    fill(notices, note(null, message, back));
  }

  function replace(work: Work, message: string, how?: { keep?: boolean }): void {
    holder.replace(work, how);
    offerUndo(message, "تراجع");
  }

  function undo(): void {
    holder.undo();
    offerUndo("عاد ما كان.", "تراجع خطوة أخرى");
    focus();
  }

  function focus(): void {
    const back = notices.querySelector("button");
    if (back) back.focus();
    else options.focus?.();
  }

  function list(): void {
    const record = peekLab(id) ?? { updated: 0 };
    const marked = (version: Version): Version =>
      version.code && version.code === options.solution
        ? { ...version, origin: "solution" }
        : version;
    versions.show({ ...record, earlier: record.earlier?.map(marked) });
  }

  async function share(work: Work): Promise<void> {
    fill(notices);
    const sharing = await import("../sharing/send").catch(() => say("bad", NOT_DOWNLOADED));
    await sharing?.showLink(id, work, notices);
  }

  function take(work: Work, message: string): void {
    replace(work, message);
    focus();
  }

  receivers.set(id, { describe: options.describe, take });
  signal.addEventListener("abort", () => receivers.delete(id));
  onStorageChange((change) => change.id === id && list(), signal);
  list();
  if (isUnreadable(id)) say("warn", UNREADABLE);

  return {
    saved: holder.saved,
    save(work, how) {
      // Undoing now would throw away what was just typed.
      fill(notices);
      holder.save(work, how);
    },
    replace,
    say,
    shareButton: (current) =>
      iconButton("share", "شارك", () => share(current()), {
        class: "is-button is-button--quiet",
        "data-action": "share",
        title: "اصنع رابطًا فيه عملك",
      }),
    notices,
    versions: versions.element,
  };
}
