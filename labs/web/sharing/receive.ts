/** Shows the work in the page's link as someone else's. Only a click stores it, and none runs it. */

import type { Work } from "../storage/record";
import { button, h } from "../ui/dom";
import { icon } from "../ui/icons";
import { note } from "../ui/note";
import { codeBlock, outputText } from "../ui/output";
import { useStyles } from "../ui/styles";
import { type Receiver, receivers } from "../ui/work";
import { readFragment } from "./link";

const ABOUT = "هذا عمل غيرك، ولم يُشغَّل ولم يُحفظ. اقرأه قبل أن تأخذه.";
const TAKEN = "حلّ عمل الرابط محلّ عملك، وما كتبته قبله في النسخ السابقة.";
const MOVED = "لم يعد في هذه الصفحة المختبر الذي صُنع فيه الرابط. هذا ما في الرابط، ولك أن تنسخه.";

export async function receive(): Promise<void> {
  const { href, hash } = location;
  const shared = await readFragment(hash);
  if (location.href !== href) return;
  useStyles();
  document.querySelector("[data-role=shared]")?.remove();
  const receiver = receivers.get(shared.id);
  const widget = receiver && document.querySelector(`[data-lab="${CSS.escape(shared.id)}"]`);
  const panel = h("section", {
    class: "is-shared is-stack",
    "data-role": "shared",
    "aria-label": "عمل وصلك في رابط",
    tabindex: -1,
  });

  function close(): void {
    panel.remove();
    history.replaceState(history.state, "", location.pathname + location.search);
    widget?.querySelector<HTMLElement>("[data-action=share]")?.focus();
  }

  const dismiss = (label: string) => button(label, close, { "data-action": "dismiss-shared" });
  if ("message" in shared) {
    panel.append(note("bad", `${shared.message} لم يتغيّر شيء من عملك.`, dismiss("أغلق")));
  } else {
    const text = textFor(shared.work, receiver);
    const take = () => {
      close();
      receiver?.take(shared.work, TAKEN);
    };
    const fits = receiver && text !== null;
    const taking = { class: "is-button is-button--primary", "data-action": "take-shared" };
    const shown = text ?? shared.work.code ?? JSON.stringify(shared.work.data, null, 2);
    panel.append(
      h("strong", {}, icon("share"), " عمل وصلك في رابط"),
      h("div", {}, fits ? ABOUT : MOVED),
      codeBlock(shared.work.code === undefined ? outputText(shown) : shown),
      h(
        "div",
        { class: "is-row" },
        fits && button("ضعه مكان عملي", take, taking),
        dismiss(fits ? "أبقِ عملي" : "أغلق"),
      ),
    );
  }
  if (widget) widget.prepend(panel);
  else document.querySelector(".md-content h1")?.after(panel);
  panel.closest("details")?.setAttribute("open", "");
  panel.focus({ preventScroll: true });
  panel.scrollIntoView({ block: "start" });
}

/** Null when the work is not of the kind that the widget holds. */
function textFor(work: Work, receiver?: Receiver): string | null {
  return receiver?.describe ? receiver.describe(work) : (work.code ?? null);
}
