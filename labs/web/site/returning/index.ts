/** Shows what is marked `data-returning` only to a learner who has work here. With the value
 * `earlier`, only to one who has passes from before the course grew. Follows the profile. */

import { allLabs } from "../../storage";
import { opening, PROFILE_KEY, readKey } from "../../storage/disk";
import { knewEarlierCourse } from "../../storage/outline";

export function start(): void {
  document$.subscribe(() => {
    for (const element of document.querySelectorAll<HTMLElement>("[data-returning]")) {
      const earlier = element.dataset.returning === "earlier";
      element.hidden = earlier ? !knewEarlierCourse() : allLabs().size === 0;
    }
    if (opening) void import("./badge").then(({ showBadge }) => showBadge(), String);
  });
  // Another tab switched profile or erased this one, whose work must leave the screen too.
  const follow = () => readKey(PROFILE_KEY) !== opening && location.reload();
  addEventListener("storage", ({ key }) => key === PROFILE_KEY && follow());
  addEventListener("pageshow", ({ persisted }) => persisted && follow());
}
