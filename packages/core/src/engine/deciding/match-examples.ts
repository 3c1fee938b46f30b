import type { ExampleMatcher } from "../../examples/example-matcher.ts";
import type { MatchExamples } from "../../guard/guard.ts";
import type { Embedder } from "../../search/embedder.ts";

export function exampleMatching(embedder: Embedder): MatchExamples {
  let matcher: ExampleMatcher | undefined;
  return async (model, request, signal) => {
    const { examples = [], tools, toolSearch } = request;
    const offered = new Set(tools.map(({ name }) => name));
    const apt = examples.filter(({ calls }) => calls.every(({ name }) => offered.has(name)));
    if (apt.length === 0) return undefined;
    const { ExampleMatcher } = await import("../../examples/example-matcher.ts");
    matcher ??= new ExampleMatcher();
    return matcher.match(
      apt,
      request,
      (texts) => embedder.embed(model, texts, toolSearch, signal),
      String(toolSearch),
    );
  };
}
