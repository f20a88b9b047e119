// A streamed two-tool loop in each official SDK. The environment points them at the provider.

import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";

const question = "ما الطقس في عمّان؟ وكم سعر الذهب؟";
const user = { role: "user", content: question };
const tools = [
  {
    name: "get_weather",
    description: "يعيد حالة الطقس في مدينة.",
    parameters: { type: "object", properties: { city: { type: "string" } }, required: ["city"] },
  },
  {
    name: "get_gold_price",
    description: "يعيد سعر الذهب.",
    parameters: { type: "object", properties: {} },
  },
];
const functions = {
  get_weather: ({ city }) => `مشمس في ${city}`,
  get_gold_price: () => "الغرام 85 دينارًا",
};

async function chat(run) {
  const request = {
    model: "gpt-5",
    messages: [user],
    tools: tools.map((tool) => ({ type: "function", function: tool })),
  };
  for (;;) {
    const message = await new OpenAI().chat.completions.stream(request).finalMessage();
    if (!message.tool_calls?.length) return message.content;
    request.messages.push(message);
    for (const { id, function: call } of message.tool_calls) {
      const content = run(call.name, JSON.parse(call.arguments));
      request.messages.push({ role: "tool", tool_call_id: id, content });
    }
  }
}

async function responses(run) {
  const request = {
    model: "gpt-5",
    input: question,
    tools: tools.map((tool) => ({ type: "function", ...tool })),
  };
  for (;;) {
    const response = await new OpenAI().responses.stream(request).finalResponse();
    const calls = response.output.filter((item) => item.type === "function_call");
    if (!calls.length) return response.output[0].content[0].text;
    request.previous_response_id = response.id;
    request.input = calls.map((call) => ({
      type: "function_call_output",
      call_id: call.call_id,
      output: run(call.name, JSON.parse(call.arguments)),
    }));
  }
}

async function anthropic(run) {
  const request = {
    model: "claude-sonnet-5",
    max_tokens: 1000,
    messages: [user],
    tools: tools.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })),
  };
  for (;;) {
    const { content, stop_reason } = await new Anthropic().messages.stream(request).finalMessage();
    if (stop_reason !== "tool_use") return content[0].text;
    const results = content
      .filter((block) => block.type === "tool_use")
      .map((use) => ({
        type: "tool_result",
        tool_use_id: use.id,
        content: run(use.name, use.input),
      }));
    request.messages.push({ role: "assistant", content }, { role: "user", content: results });
  }
}

async function gemini(run) {
  const config = { tools: [{ functionDeclarations: structuredClone(tools) }] };
  const session = new GoogleGenAI({}).chats.create({ model: "gemini-3-flash", config });
  let message = question;
  for (;;) {
    const parts = [];
    for await (const chunk of await session.sendMessageStream({ message })) {
      parts.push(...chunk.candidates[0].content.parts);
    }
    const calls = parts.flatMap((part) => part.functionCall ?? []);
    if (!calls.length) return parts.map((part) => part.text).join("");
    message = calls.map(({ id, name, args }) => ({
      functionResponse: { id, name, response: { output: run(name, args) } },
    }));
  }
}

const outcomes = {};
for (const loop of [chat, responses, anthropic, gemini]) {
  const ran = [];
  const answer = await loop((name, given) => {
    if (ran.push(functions[name](given)) > 6) throw new Error(`${loop.name} does not end`);
    return ran.at(-1);
  });
  outcomes[loop.name] = { ran, answer };
}
console.log(JSON.stringify(outcomes));
