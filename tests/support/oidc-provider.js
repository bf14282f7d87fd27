// npm's oidc-provider on loopback, for oidc.py. Whoever `login_hint` names is logged in without a form.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import Provider from "oidc-provider";

const state = { hangs: false, fetches: 0 };
let provider;

function configure({ keys, clients }) {
  provider = new Provider(`http://127.0.0.1:${server.address().port}`, {
    clients,
    jwks: { keys },
    cookies: { keys: ["for tests"] },
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => false },
    conformIdTokenClaims: false,
    claims: { openid: ["sub", "name"] },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, name: "A Real Name" }) }),
  });
}

async function logIn(request, response) {
  const { params } = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({ accountId: params.login_hint, clientId: params.client_id });
  grant.addOIDCScope("openid");
  const result = { login: { accountId: params.login_hint }, consent: { grantId: await grant.save() } };
  await provider.interactionFinished(request, response, result);
}

const server = createServer(async (request, response) => {
  if (request.url === "/control") {
    const { configuration, ...changes } = await json(request);
    if (configuration) configure(configuration);
    return response.end(JSON.stringify(Object.assign(state, changes)));
  }
  if (request.url.startsWith("/interaction/")) return logIn(request, response);
  if (request.url.startsWith("/.well-known/")) state.fetches += 1;
  if (!state.hangs) provider.callback()(request, response);
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
process.stdin.on("end", process.exit).resume();
