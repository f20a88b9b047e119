// Calls a server with the official TypeScript client, and prints what it saw as JSON.
// node client.mjs MODE TOOL ARGUMENTS (URL | COMMAND FILE)
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const [mode, name, given, command, ...args] = process.argv.slice(2);
const transport = command.startsWith("http://")
  ? new StreamableHTTPClientTransport(new URL(command))
  : new StdioClientTransport({ command, args });
const client = new Client({ name: "proof", version: "1.0" }, { versionNegotiation: { mode } });

await client.connect(transport);
const { tools } = await client.listTools();
const result = await client.callTool({ name, arguments: JSON.parse(given) });
const revision = client.getNegotiatedProtocolVersion();
console.log(JSON.stringify({ revision, tools: tools.map((tool) => tool.name), result }));
await client.close();
