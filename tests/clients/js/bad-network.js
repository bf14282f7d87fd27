// A proxy that spoils requests in turn. Run as `node bad-network.js SERVER`, it prints its address, then each fault.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const upstream = process.argv[2];
const FAULTS = ["drop the reply", null, "hang", null, "repeat", "drop the request", "cut the reply", null, "502", null];
let count = 0;

const proxy = createServer(async (request, response) => {
  const body = await buffer(request);
  const { method, headers } = request;
  const forward = () => fetch(upstream + request.url, { method, headers, body: body.length ? body : undefined });
  const fault = FAULTS[count++ % FAULTS.length];
  if (fault) console.log(fault);
  if (fault === "drop the request") return response.destroy();
  if (fault === "502") return response.writeHead(502, { "Content-Type": "text/html" }).end("<h1>Bad gateway</h1>");
  if (fault === "repeat") await (await forward()).arrayBuffer();

  const reply = await forward();
  const bytes = Buffer.from(await reply.arrayBuffer());
  if (fault === "hang") return;
  if (fault === "drop the reply") return response.destroy();
  response.writeHead(reply.status, Object.fromEntries(reply.headers));
  if (fault === "cut the reply") response.write(bytes.subarray(0, 20), () => response.destroy());
  else response.end(bytes);
});
proxy.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${proxy.address().port}`));
