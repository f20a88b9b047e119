/** Code that speaks to a model's provider: how to tell it, and how to run it at home. */

interface Sdk {
  /** An import, or the name by which a framework picks the provider. */
  sign: RegExp;
  install: string;
  key?: string;
}

const importing = (name: string) => new RegExp(`^\\s*(from|import)\\s+${name}\\b`, "m");
const [OPENAI, ANTHROPIC, GEMINI] = ["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"];

const SDKS: Sdk[] = [
  { sign: importing("openai"), install: "openai", key: OPENAI },
  { sign: importing("anthropic"), install: "anthropic", key: ANTHROPIC },
  { sign: importing("google(\\.|\\s+import\\s+)genai"), install: "google-genai", key: GEMINI },
  { sign: importing("agents"), install: "openai-agents", key: OPENAI },
  { sign: importing("pydantic_ai"), install: "pydantic-ai" },
  { sign: importing("langchain_openai"), install: "langchain-openai", key: OPENAI },
  { sign: importing("langchain_anthropic"), install: "langchain-anthropic", key: ANTHROPIC },
];

/** These need no import of the provider's own package. */
const NAMED = [
  { sign: /["'](openai[\w-]*[:/]|gpt-)/, langchain: "langchain-openai", key: OPENAI },
  { sign: /["'](anthropic[:/]|claude-)/, langchain: "langchain-anthropic", key: ANTHROPIC },
  { sign: /["']google[\w-]*:/, key: GEMINI },
];

function needsOf(code: string): { packages: string[]; keys: string[] } {
  const imported = SDKS.filter(({ sign }) => sign.test(code));
  const frameworks = ["langchain", "crewai", "pydantic_ai"].filter((name) =>
    importing(name).test(code),
  );
  const named = frameworks.length ? NAMED.filter(({ sign }) => sign.test(code)) : [];
  if (!imported.length && !named.length) return { packages: [], keys: [] };
  const packages = [
    ...frameworks.map((name) => name.replace("_", "-")),
    ...imported.map(({ install }) => install),
    ...named.map(({ langchain }) => frameworks.includes("langchain") && langchain),
  ];
  const distinct = (all: unknown[]) => [...new Set(all.filter(Boolean).map(String))];
  return {
    packages: distinct(packages),
    keys: distinct([...imported, ...named].map((s) => s.key)),
  };
}

export function usesProvider(code: string): boolean {
  return needsOf(code).packages.length > 0 || code.includes("toolcall.provider");
}

/** The code as a file to download. Code for a provider opens with the two ways to run it. */
export function forHome(code: string, file: string): string {
  const { packages, keys } = needsOf(code);
  const text = `${code.trimEnd()}\n`;
  if (!packages.length) return text;
  const lines = [
    "لتشغيل هذا الملف على جهازك ثبّت حزمه أولًا:",
    `    pip install ${packages.join(" ")}`,
    "",
    "بلا مفتاح: ثبّت مكتبة الدورة من مجلد مصدرها، وشغّل المزوّد المحاكى في طرفية أخرى:",
    "    pip install ./labs",
    "    python -m toolcall.provider",
    "ثم الصق في طرفيتك المتغيرات التي يطبعها، وشغّل الملف:",
    `    python ${file}`,
    "",
    "بمفتاح حقيقي، وعليك كلفة الطلبات: ضعه في متغير البيئة لا في الملف، واكتب اسم نموذج متاح لك:",
    ...keys.map((key) => `    export ${key}=...`),
    `    python ${file}`,
  ];
  if (/\bsimulate\(/.test(code)) {
    lines.push("", "ما يجري داخل simulate يجيب عنه المزوّد المحاكى دائمًا، ويحتاج إلى مكتبة الدورة.");
  }
  return `${lines.map((line) => `# ${line}`.trimEnd()).join("\n")}\n\n${text}`;
}
