/** Line icons on a 24-unit grid. They decorate: each sits beside words that say the same. */

import { button } from "./dom";

const CIRCLE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";
const PATHS = {
  alert: "M12 4 2.5 20h19zM12 10v4M12 17v.1",
  answer: "M4 5h16v11h-5l-3 4-3-4H4zM9 10.5l2 2 4-4",
  branch: "M18 4v6a4 4 0 0 1-4 4H5M9 10l-4 4 4 4",
  call: "M20 12H4M10 6l-6 6 6 6",
  check: "M5 12.5l4.5 4.5L19 7.5",
  circle: CIRCLE,
  cross: "M6 6l12 12M18 6 6 18",
  done: `${CIRCLE}M8 12.5l3 3 5-6`,
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  half: `${CIRCLE}M12 3v18M15 7v10M18 9v6`,
  handoff: "M20 8H5M9 4 5 8l4 4M4 16h15M15 12l4 4-4 4",
  hint: "M9 17v-2a6 6 0 1 1 6 0v2zM10 20.5h4",
  indent: "M3 12h13M11 7l5 5-5 5M20 6v12",
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M11.5 12.5 20 4M16.5 7.5l3 3",
  left: "M15 5l-7 7 7 7",
  list: "M4 6h11M4 12h11M4 18h11M19.5 6v.1M19.5 12v.1M19.5 18v.1",
  model: "M11 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4",
  observation: "M4 12h16M14 6l6 6-6 6",
  outdent: "M21 12H8M13 7l-5 5 5 5M4 6v12",
  pause: "M9 6v12M15 6v12",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 20c1-6 13-6 14 0",
  play: "M7 5v14l12-7z",
  reset: "M4 5v5h5M4.5 10A8 8 0 1 1 5 16",
  right: "M9 5l7 7-7 7",
  scissors:
    "M7 15a3 3 0 1 0 0 6 3 3 0 0 0 0-6M17 15a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8.5 15.5 17 3M15.5 15.5 7 3",
  settings: "M4 8h16M4 16h16M9 5v6M15 13v6",
  share: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  shield: "M12 3 5 6v6c0 4 3 7.5 7 9 4-1.5 7-5 7-9V6zM9 12l2 2 4-4",
  stop: "M6.5 6.5h11v11h-11z",
  tool: "M3.5 9h17v10h-17zM9 9V5.5h6V9M3.5 14h17M12 12.5v3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};
const SVG = "http://www.w3.org/2000/svg";

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGSVGElement {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("class", "is-icon");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return picture;
}

export function iconButton(
  name: IconName,
  ...details: Parameters<typeof button>
): HTMLButtonElement {
  const element = button(...details);
  element.prepend(icon(name));
  return element;
}
