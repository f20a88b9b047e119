/** A link as a QR code, to project or to save as a picture. */

import { encode } from "uqr";
import { button, download, h } from "../../ui/dom";
import { note } from "../../ui/note";

/** What the largest code holds at the lowest correction. */
const MOST_BYTES = 2953;
const PIXELS = 10;
const QUIET_ZONE = 4;

export function qrView(url: string): HTMLElement {
  if (url.length > MOST_BYTES) {
    return note("warn", "الرابط أطول من أن تحمله صورة QR. أرسله كما هو، أو اختر دروسًا كاملة.");
  }
  const { size, data } = encode(url, { border: QUIET_ZONE });
  const canvas = h("canvas", {
    width: size * PIXELS,
    height: size * PIXELS,
    role: "img",
    "aria-label": "صورة QR لرابط الواجب",
    "data-role": "qr",
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (const [y, row] of data.entries()) {
    for (const [x, dark] of row.entries()) {
      pen.fillStyle = dark ? "#000" : "#fff";
      pen.fillRect(x * PIXELS, y * PIXELS, PIXELS, PIXELS);
    }
  }
  const save = () => canvas.toBlob((png) => png && download("istidaa-qr.png", png, "image/png"));
  return h(
    "div",
    { class: "is-assign__qr" },
    canvas,
    h(
      "div",
      { class: "is-row" },
      document.fullscreenEnabled && button("اعرضها بملء الشاشة", () => canvas.requestFullscreen()),
      button("نزّل الصورة", save, { "data-action": "download-qr" }),
    ),
  );
}
