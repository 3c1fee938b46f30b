import { GerbilError } from "@gerbil/core";

const withoutLastDot = (host: string): string => host.replace(/\.$/, "");

/** A test for URLs, from entries such as `localhost`, `127.0.0.1:8080`, `*.example.com` or an origin. */
export function hostTest(entries: readonly string[]): (url: URL) => boolean {
  if (!Array.isArray(entries)) throw new GerbilError("invalid_option", "allowHosts must be a list of hosts.");
  const rules = entries.map((entry: string) => {
    const [, scheme, star, rest = ""] =
      /^(https?:\/\/)?(\*\.)?([^/*@]+)\/?$/i.exec(String(entry).trim()) ?? [];
    const place = /^[\da-f]*:[\da-f]*:/i.test(rest) ? `[${rest}]` : rest;
    if (!URL.canParse(`http://${place}`))
      throw new GerbilError(
        "invalid_option",
        `allowHosts has ${JSON.stringify(entry)}. Write a host, host:port or *.domain.`,
      );
    const port = /:(\d+)$/.exec(place)?.[1] ?? (scheme && (/s/i.test(scheme) ? "443" : "80"));
    return { host: withoutLastDot(new URL(`http://${place}`).hostname), star, port };
  });
  return (url) => {
    const [name, used] = [
      withoutLastDot(url.hostname),
      url.port || (url.protocol === "https:" ? "443" : "80"),
    ];
    return rules.some(
      ({ host, star, port = used }) => port === used && (star ? name.endsWith(`.${host}`) : name === host),
    );
  };
}
