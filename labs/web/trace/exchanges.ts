/** The HTTP requests that an SDK sent during a loop, and what the provider answered. */

import { type Child, h, richText } from "../ui/dom";
import { icon } from "../ui/icons";
import { codeBlock } from "../ui/output";
import { disclosure } from "./disclosure";
import type { Exchange, TraceView } from "./types";

const SIMULATED = "لم تغادر هذه الطلبات الصفحة: استقبلها مزوّد محاكى";

export function exchangesView(trace: TraceView): HTMLElement | null {
  const { exchanges = [], requests = 0, steps } = trace;
  if (!exchanges.length) return null;
  const failed = exchanges.filter(({ ok }) => !ok).length;
  const hidden = requests - exchanges.length;
  const { opener, panel } = disclosure(
    { class: "is-http__opener", "data-action": "http" },
    [
      icon("left"),
      h("strong", {}, `طلبات HTTP (${requests})`),
      failed > 0 && h("span", { class: "is-chip", "data-tone": "bad" }, `تعثّر منها ${failed}`),
    ],
    () => [
      h("p", { class: "is-http__about" }, `${whoAnswered(trace)} المفاتيح محجوبة.`),
      ...exchanges.map(exchangeView),
      hidden > 0 && h("p", { class: "is-http__about" }, `عدد الطلبات التي لم تُعرض: ${hidden}.`),
    ],
    !steps.length || exchanges.some(({ ok, explanation }) => !ok || explanation),
  );
  return h("div", { class: "is-http", "data-role": "http" }, opener, panel);
}

function whoAnswered({ simulated, steps }: TraceView): string {
  if (!simulated) return "استقبل هذه الطلبات مزوّد محاكى، ثم سأل النموذج الحقيقي الذي وصلتَه.";
  const answered = steps.some(({ kind }) => kind === "model");
  return answered ? `${SIMULATED}، وأجاب نموذج محاكى، لا نموذج لغوي.` : `${SIMULATED}.`;
}

function exchangeView(exchange: Exchange): HTMLElement {
  const { number, line, status, ok, explanation } = exchange;
  const { opener, panel } = disclosure(
    { class: "is-http__opener", "data-action": "exchange" },
    [
      icon("left"),
      h("span", {}, String(number)),
      h("span", { class: "is-http__line", dir: "ltr" }, line),
      h(
        "span",
        { class: "is-chip", "data-tone": ok ? "good" : "bad", dir: "ltr" },
        icon(ok ? "check" : "cross"),
        ` ${status}`,
      ),
    ],
    () => [
      ...part("الطلب", exchange.body, exchange.headers),
      ...(exchange.event_count
        ? part(`أحداث البث (${exchange.event_count})`, exchange.events, exchange.reply_headers)
        : part("الرد", exchange.reply, exchange.reply_headers)),
    ],
  );
  const why = { class: "is-http__why", "data-tone": ok ? "warn" : "bad" };
  return h(
    "div",
    { class: "is-http__exchange", "data-role": "exchange" },
    opener,
    explanation && h("p", why, richText(explanation)),
    panel,
  );
}

function part(title: string, body: string, headers: string): Child[] {
  const { opener, panel } = disclosure(
    { class: "is-trace__raw", "data-action": "headers" },
    ["الترويسات"],
    () => [codeBlock(headers)],
  );
  const top = h("div", { class: "is-http__part" }, h("strong", {}, title), opener);
  return [top, panel, body && codeBlock(body)];
}
