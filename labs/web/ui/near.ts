/** Puts off costly work on what is far from the screen. */

/** Safari has no idle callback, and a busy page may never be idle. */
const LONGEST_WAIT_MILLISECONDS = 200;

let turns: Promise<void> = Promise.resolve();

const idle = () =>
  new Promise<void>((resolve) => {
    if (!globalThis.requestIdleCallback) setTimeout(resolve, LONGEST_WAIT_MILLISECONDS);
    else requestIdleCallback(() => resolve(), { timeout: LONGEST_WAIT_MILLISECONDS });
  });

/**
 * Resolves when the element is within a screen's height of the screen. The rest follow one at a
 * time as the page idles, since the Tab key and screen readers must find them too.
 */
export function nearOrIdle(element: Element): Promise<void> {
  const { top, bottom } = element.getBoundingClientRect();
  if (top < 2 * innerHeight && bottom > -innerHeight) return Promise.resolve();
  return new Promise((resolve) => {
    const arrive = () => {
      watcher.disconnect();
      resolve();
    };
    const watcher = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && arrive(),
      { rootMargin: "100% 0px" },
    );
    watcher.observe(element);
    turns = turns.then(idle).then(arrive);
  });
}
