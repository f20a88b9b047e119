/** On a shared computer, every page says whose work it shows. */

import { profile } from "../../storage/disk";
import { profiles } from "../../storage/profiles";
import { h } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { useStyles } from "../../ui/styles";
import { siteUrl } from "../../ui/urls";

export function showBadge(): void {
  document.querySelector("[data-role=profile]")?.remove();
  const all = profiles();
  if (all.length < 2) return;
  useStyles();
  const name = all.find(({ id }) => id === profile)?.name || "بلا اسم";
  const badge = h(
    "div",
    { class: "is-badge", "data-role": "profile" },
    icon("person"),
    h("span", {}, "يعمل الآن: ", h("bdi", {}, name)),
    h("a", { href: siteUrl("progress/#profiles") }, "لست أنت؟"),
  );
  document.querySelector(".md-content__inner")?.prepend(badge);
}
