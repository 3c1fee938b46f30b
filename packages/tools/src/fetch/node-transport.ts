import { lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { Agent, fetch } from "undici";
import { isPublicAddress } from "./public-address.ts";
import { type Outgoing, webUrl } from "./transport.ts";

const maxRedirects = 5;
/** Any other header may be a secret, and stays with the origin that it was meant for. */
const harmlessHeader = /^(?:accept(?:-language)?|content-type|user-agent)$/i;

class Refusal extends Error {
  constructor(host: string) {
    super(
      `${host} is refused: it is a loopback, private or link-local address, and allowHosts does not name it.`,
    );
  }
}

/** The connection uses the very addresses that were checked, so a second answer from DNS cannot differ. */
const publicLookup: LookupFunction = (host, options, done) =>
  lookup(host, { ...options, all: true }, (error, found) => {
    if (error) return done(error, "");
    if (!found.every(({ address }) => isPublicAddress(address))) return done(new Refusal(host), "");
    return options.all ? done(null, found) : done(null, found[0]?.address ?? "", found[0]?.family);
  });

// Neither goes through a proxy, which would look the host up by itself.
const dispatchers = { guarded: new Agent({ connect: { lookup: publicLookup } }), open: new Agent() };

/** Follows redirects itself, to check each address. */
export async function sendFromNode(first: Outgoing, isAllowed: (url: URL) => boolean): Promise<Response> {
  let request = first;
  for (let redirects = 0; redirects <= maxRedirects; redirects++) {
    const { url, ...init } = request;
    const literal = url.hostname.replace(/^\[|\]$/g, "");
    if (!isAllowed(url) && isIP(literal) && !isPublicAddress(literal)) throw new Refusal(url.host);
    const dispatcher = isAllowed(url) ? dispatchers.open : dispatchers.guarded;
    const response = await fetch(url, { ...init, dispatcher, redirect: "manual" }).catch((error: Error) => {
      if (error.cause instanceof Refusal) throw error.cause;
      const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
      throw new Error(`${url.host} could not be fetched: ${message || code}.`, { cause: error });
    });
    const location = response.headers.get("location");
    if (![301, 302, 303, 307, 308].includes(response.status) || location === null)
      return response as unknown as Response;
    await response.body?.cancel();
    const next = webUrl(location, url);
    const headers = Object.entries(init.headers).filter(
      ([name]) => next.origin === url.origin || harmlessHeader.test(name),
    );
    const becomesGet =
      (response.status === 303 && init.method !== "HEAD") ||
      (response.status < 303 && init.method === "POST");
    request = {
      ...init,
      url: next,
      headers: Object.fromEntries(headers),
      ...(becomesGet && { method: "GET", body: undefined }),
    };
  }
  throw new Error(`${first.url.host} redirected more than ${maxRedirects} times.`);
}
