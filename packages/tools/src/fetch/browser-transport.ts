import type { Outgoing } from "./transport.ts";

/** A page cannot see where a name or a redirect leads, so it fetches only listed hosts, and follows nothing. */
export async function sendFromPage(
  { url, ...init }: Outgoing,
  isAllowed: (url: URL) => boolean,
): Promise<Response> {
  if (!isAllowed(url))
    throw new Error(`${url.host} is refused: in a browser, allowHosts has to name every host.`);
  const response = await fetch(url, {
    ...init,
    redirect: "manual",
    credentials: "omit",
    referrerPolicy: "no-referrer",
  }).catch((cause: unknown) => {
    throw new Error(`${url.host} could not be fetched. It may be down, or not allow this page by CORS.`, {
      cause,
    });
  });
  if (response.type === "opaqueredirect" || (response.status >= 300 && response.headers.has("location")))
    throw new Error(`${url.host} answered with a redirect, which is refused in a browser.`);
  return response;
}
