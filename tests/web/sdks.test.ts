import assert from "node:assert/strict";
import { test } from "node:test";
import { forHome, usesProvider } from "../../labs/web/widgets/lab/sdks";

const INSTALLS = {
  "from openai import OpenAI": ["openai", "OPENAI"],
  "from google import genai": ["google-genai", "GEMINI"],
  "from agents import Runner": ["openai-agents", "OPENAI"],
  "from pydantic_ai import Agent\nAgent('anthropic:claude')": ["pydantic-ai", "ANTHROPIC"],
  "import langchain.agents as a\na.create_agent('openai:x')": [
    "langchain langchain-openai",
    "OPENAI",
  ],
  'from crewai import Agent\nAgent(llm="gpt-4o")': ["crewai", "OPENAI"],
};

test("a download names its packages and its key, and keeps the code", () => {
  for (const [code, [packages, key]] of Object.entries(INSTALLS)) {
    const file = forHome(code, "a.py");
    assert.ok(usesProvider(code), code);
    assert.ok(file.includes(`pip install ${packages}\n`), file);
    assert.deepEqual(file.match(/\w+(?=_API_KEY)/g), [key]);
    assert.equal(file.replace(/^#.*\n/gm, ""), `\n${code}\n`);
  }
});

test("other code downloads as it is", () => {
  for (const code of ["print('gpt-4o')", "import openai_helpers", "import langchain"]) {
    assert.equal(forHome(code, "a.py"), `${code}\n`);
    assert.equal(usesProvider(code), false);
  }
});
