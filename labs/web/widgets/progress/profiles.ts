/** The shared computer: switching learner, adding one, and erasing one's own work. */

import { showBadge } from "../../site/returning/badge";
import { profile, type SaveState } from "../../storage/disk";
import { exportProgress } from "../../storage/export";
import { cleanName, currentLearner, LONGEST_NAME } from "../../storage/learner";
import { eraseProfile, profiles, startProfile, switchProfile } from "../../storage/profiles";
import { confirming } from "../../ui/confirm";
import { button, fill, h } from "../../ui/dom";
import { note } from "../../ui/note";

const ABOUT =
  "إن تناوب على هذا المتصفح أكثر من متعلّم فليبدأ كل منهم باسمه، ليبقى عمله منفصلًا. لا كلمة سر هنا، فمن يجلس بعدك يستطيع فتح عملك.";
const REFUSALS = {
  full: "امتلأت مساحة التخزين في هذا المتصفح. ليصدّر أحدكم عمله ثم يمسحه.",
  blocked: "يمنع المتصفح التخزين هنا، فلا يمكن حفظ عمل أكثر من متعلّم.",
};

export function profilesView() {
  const list = h("div", { class: "is-row", "data-role": "profiles" });
  const messages = h("div", { role: "status" });
  const name = h("input", {
    class: "is-input",
    "data-role": "new-profile",
    maxlength: LONGEST_NAME,
    dir: "auto",
  });
  const add = h("button", { class: "is-button", "data-action": "add-profile" }, "ابدأ بهذا الاسم");
  const form = h(
    "form",
    { class: "is-row is-row--fields" },
    h("label", { class: "is-field" }, "اسم متعلّم جديد", name),
    add,
  );

  function enter(state: SaveState): void {
    if (state === "saved") location.reload();
    else fill(messages, note("bad", REFUSALS[state]));
  }

  function draw(): void {
    const all = profiles();
    const choices = all.map(({ id, name }) =>
      button(name || "بلا اسم", () => id === profile || enter(switchProfile(id)), {
        "aria-pressed": String(id === profile),
        "data-action": "switch-profile",
      }),
    );
    fill(list, ...choices);
    list.hidden = all.length < 2;
    showBadge();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = cleanName(name.value);
    const isTaken = profiles().some((one) => one.name === typed);
    if (typed && !isTaken) return enter(startProfile(typed));
    const taken = "هذا الاسم مستعمل هنا. إن لم تكن صاحبه فأضف إليه اسم العائلة.";
    fill(messages, note("warn", typed ? taken : "اكتب الاسم أولًا."));
  });

  const question = () => {
    const owner = currentLearner().name;
    return `سيُمسح من هذا المتصفح ${owner ? `عمل «${owner}»` : "عملك"} كله: الشيفرة والتقدّم والاسم والواجبات. لا تراجع بعد ذلك.`;
  };
  const erase = () => {
    eraseProfile();
    location.reload();
  };
  draw();
  const element = h(
    "section",
    { class: "is-card is-panel is-stack is-progress__profiles", id: "profiles" },
    h("h2", {}, "جهاز مشترك"),
    h("p", {}, ABOUT),
    list,
    form,
    messages,
    confirming("امسح عملي", "erase", question, erase, button("صدّره أولًا", exportProgress)),
  );
  return { element, draw };
}
