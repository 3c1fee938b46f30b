import { catalogue } from "@gerbil/core/internal";
import { expect, it } from "vitest";
import { parseSource } from "./source.ts";

it("names a model by its URL without the query, and refuses one with a password", () => {
  expect(parseSource("https://host.invalid/m?sig=swordfish").id).toBe("https://host.invalid/m");
  expect(() => parseSource("https://ann:swordfish@host.invalid/m")).toThrow(/no user name or password/);
});

it.each(catalogue.filter(({ adapter, onnx }) => adapter || !onnx))(
  "says that $id has to be exported",
  ({ id }) => {
    expect(() => parseSource(id)).toThrow(`gerbil models export ${id}`);
  },
);
