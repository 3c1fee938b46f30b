import { expect, it } from "vitest";

const request = {
  messages: [{ role: "user", content: "Hello" }],
  tools: [],
  toolChoice: "auto",
  thinking: false,
  stop: [],
  sampling: { maxTokens: 3 },
};

/** What every Model promises. */
export function modelContract(model) {
  it("ends a turn with one finish, within its tokens, having read the tokens that it counts", async () => {
    const events = await Array.fromAsync(model().turn(request));
    expect(events.filter(({ type }) => type === "finish")).toEqual([events.at(-1)]);
    expect(events.at(-1).usage.outputTokens).toBeLessThanOrEqual(3);
    expect(events.at(-1).usage.inputTokens).toBe(await model().countTokens(request));
    expect(JSON.parse(JSON.stringify(events))).toEqual(events);
  });

  it("refuses a prompt that its context cannot hold", async () => {
    const messages = [{ role: "user", content: "many words ".repeat(model().info.contextSize) }];
    await expect(Array.fromAsync(model().turn({ ...request, messages }))).rejects.toMatchObject({
      code: "context_overflow",
    });
  });
}
