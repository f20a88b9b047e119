/** What a learner calls each piece of their work, and how it reads as text. */

import type { Module } from "../../storage/outline";
import { stepsIn } from "../../storage/record";
import type { Work } from "../../storage/work";
import { describeDraft } from "../casebench/draft";
import { describeInspector } from "../inspector/saved";
import { describeBench } from "../workbench/bench";

const TOOLS = new Map([
  ["scratch", "المسوّدة"],
  ["checker", "فاحص الأدوات"],
  ["workbench", "ورشة الأوصاف"],
  ["cases", "ملف الحالات"],
  ["playground", "جولة ساحة التجربة"],
  ["inspector", "مفتّش MCP"],
  ["inspector/server", "خادمك في مفتّش MCP"],
]);

/** An id stands between backticks, and only where the Arabic alone could mean two labs. */
export function nameOf(id: string, modules: Module[]): string {
  const lessons = modules.flatMap((module) => module.lessons);
  const known = lessons.flatMap((lesson) => lesson.labs).find((lab) => lab.id === id);
  const lesson = lessons.find(({ url }) => id.startsWith(url));
  const inLesson = lesson && `${kindOf(id.slice(lesson.url.length))} في درس «${lesson.title}»`;
  return known?.title ?? TOOLS.get(id) ?? inLesson ?? `عمل خارج الدروس الحالية: \`${id}\``;
}

function kindOf(name: string): string {
  if (name === "bench") return "الورشة";
  if (name === "inspector") return "المفتّش";
  return `${name.endsWith("inspector") ? "المفتّش" : "المثال"} \`${name}\``;
}

export function describeAny(work: Work): string | null {
  const steps = stepsIn(work);
  if (steps) return `خطوات الجولة المنجزة: ${steps.length}`;
  return describeBench(work) ?? describeDraft(work) ?? describeInspector(work);
}
