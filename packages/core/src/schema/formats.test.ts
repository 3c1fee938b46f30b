import { expect, it } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { textTest } from "../../test/admitted.ts";
import { toSchema } from "./schema.ts";

const urls = [
  "https://wiki.example.org/Köln",
  "https://münchen.example/?page[size]=5",
  "https://example.org/a b|{c}/100%",
  "mailto:jö@example.org?subject=Hi there",
];

it.each([
  ["a URL", z.url(), urls, ["example.org", "https://exa mple.org", "Note: buy milk"]],
  ["a URL in Zod 3", z3.string().url(), urls, ["example.org"]],
  ["a mail address", z.email({ pattern: z.regexes.unicodeEmail }), ["jörg@müller.example"], ["jörg"]],
  ["an ASCII mail address", z.email(), ["a@example.org"], ["jörg@müller.example"]],
  ["a host name", z.hostname(), ["example.org."], ["example..org"]],
  ["an IPv6 address", z.ipv6(), ["::ffff:192.0.2.1"], ["12345::"]],
  ["a duration", z.iso.duration(), ["PT1.5S", "PT1H5S", "P1Y2D"], ["P", "PT"]],
])("takes %s as Zod does, also from the printed schema alone", (_, zod, valid, invalid) => {
  const { json } = toSchema(zod);
  const admits = textTest(json);
  for (const schema of [toSchema(zod), toSchema(json)]) {
    for (const text of valid)
      expect([schema.check(text), admits(JSON.stringify(text))]).toEqual([{ value: text }, true]);
    for (const text of invalid) expect(schema.check(text)).toHaveProperty("problem");
  }
});
