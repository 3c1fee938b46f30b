// What every Store promises. A case uses nothing but its arguments, so that it can be sent into a page as text:
// `store` is empty, `twin` is another connection to the same data, and `same(actual, expected)` compares deeply.
export const storeContract = {
  "gives back a stack as it was appended": async ({ store, twin, same }) => {
    const entries = [
      { kind: "input", agent: "a", time: 5, messages: [{ role: "user", content: "\0 \ud800 😀 '\"" }] },
      { kind: "started", callId: "1", time: 6 },
    ];
    for (const [index, entry] of entries.entries()) await store.append("r", index, entry);
    (await store.load("r"))[0].messages.pop();
    same([await twin.load("r"), await store.load("other")], [entries, []]);
  },

  "lets one of two writers append": async ({ store, twin, same }) => {
    await store.append("r", 0, { kind: "input", messages: [] });
    const attempt = (writer, length) =>
      writer.append("r", length, { kind: "started", callId: "1", time: 0 }).then(
        () => "won",
        ({ code }) => code,
      );
    same((await Promise.all([attempt(store, 1), attempt(twin, 1)])).sort(), ["stack_conflict", "won"]);
    same([await attempt(store, 3), await attempt(store, 0)], ["stack_conflict", "stack_conflict"]);
    same((await store.load("r")).length, 2);
  },

  "lists runs by status, and deletes one whole": async ({ store, same }) => {
    for (const id of ["c", "b", "a"])
      await store.append(id, 0, { kind: "input", agent: id, time: 1, messages: [] });
    await store.append("c", 1, { kind: "ended", status: "done", time: 2 });
    await store.append("a", 1, { kind: "ended", status: "failed", error: "", time: 2 });
    const ids = async (filter) => (await store.listRuns(filter)).map(({ id }) => id).join("");
    same(
      [await ids(), await ids({ limit: 2 }), await ids({ limit: 0 }), await ids({ status: "open" })],
      ["cba", "ba", "", "b"],
    );
    same(await store.listRuns({ status: "done" }), [{ id: "c", agent: "c", status: "done", time: 1 }]);
    await store.append("a", 2, { kind: "resumed", time: 3 });
    same([await store.deleteRun("b"), await store.deleteRun("b"), await store.load("b")], [true, false, []]);
    same(await ids({ status: "open" }), "a");
  },

  "lets one caller hold a run": async ({ store, twin, same }) => {
    const id = "../a run/with:any*name";
    const release = await store.hold(id);
    same(
      [await twin.isHeld(id), !(await twin.hold(id)), !(await store.hold(id)), await twin.isHeld("b")],
      [true, true, true, false],
    );
    await release();
    same(await twin.isHeld(id), false);
    await (await twin.hold(id))();
  },

  "keeps namespaces apart, and loses no concurrent update": async ({ store, twin, same }) => {
    await Promise.all(
      [store, twin, store, twin].map((each) => each.updateState("a", "b.c", (n = 0) => n + 1)),
    );
    await store.updateState("a.b", "c", () => ({ at: new Date(0), none: null }));
    await store.updateState("a", "__proto__", () => null);
    const failed = await store.updateState("a", "b.c", () => JSON.parse("{")).catch(({ name }) => name);
    same(
      [failed, await twin.getState("a", "b.c"), await twin.getState("a", "__proto__")],
      ["SyntaxError", 4, null],
    );
    same(await twin.getState("a.b", "c"), { at: "1970-01-01T00:00:00.000Z", none: null });
    await store.updateState("a", "b.c", () => undefined);
    same(
      [await store.stateKeys("a"), typeof (await store.getState("a", "b.c"))],
      [["__proto__"], "undefined"],
    );
  },

  "keeps artifacts, and never gives an id twice": async ({ store, twin, same }) => {
    const first = await store.saveArtifact({ content: "One \0 \ud800 fern", agent: "a", runId: "r" });
    const second = await store.saveArtifact({ content: "Two ferns" });
    same([await twin.getArtifact(first.id), await twin.listArtifacts()], [first, [first, second]]);
    same([first.content, await store.listArtifacts({ limit: 1 })], ["One \0 \ud800 fern", [second]]);
    same([await store.deleteArtifact(second.id), await store.deleteArtifact(second.id)], [true, false]);
    same(await twin.searchArtifacts("fern"), [first]);
    same((await store.saveArtifact({ content: "Three" })).id === second.id, false);
    for (const id of [second.id, "", "x", `${first.id}.0`])
      same(typeof (await store.getArtifact(id)), "undefined");
    for (const content of [" ", "a".repeat(100_001)])
      same(await store.saveArtifact({ content }).catch(({ code }) => code), "invalid_option");
  },

  "ranks rare and shared words first, then the newest": async ({ store, same }) => {
    const notes = [
      "garden key lost",
      "garden gate green",
      "garden shed red",
      "spare key lost",
      "garden pond deep",
    ];
    for (const content of [...notes, "one", "two", "three", "four", "five", "six"])
      await store.saveArtifact({ content });
    const found = async (query, limit) =>
      (await store.searchArtifacts(query, { limit })).map(({ content }) => notes.indexOf(content));
    same(
      [await found("Where are the garden keys?"), await found("garden", 2), await found("the zebra")],
      [[0, 3, 4, 2, 1], [4, 2], []],
    );
  },

  "finds text in any script": async ({ store, same }) => {
    const cases = [
      ["The café on Hauptstraße closes at 18:30", "CAFE", "hauptstrasse", "closing", "18"],
      ["会議は東京で開かれます", "東京", "東京の会議"],
      ["我的猫喜欢吃鱼", "猫", "小猫", "喜欢什么"],
      ["서울에서 친구를 만났다", "서울", "친구가"],
      ["ฉันชอบกินข้าวผัด", "ข้าวผัด"],
      ["Кошка спит на диване", "КОШКА", "кошки"],
      ["الطَّقْس جميل اليوم", "الطقس"],
      ["मुझे हिन्दी पसंद है", "हिन्दी"],
      ["Ο ΔΡΌΜΟΣ είναι κλειστός", "δρομος"],
      ["ＡＢＣ１２３ 🦔", "abc123", "🦔"],
    ];
    for (const [content] of cases) await store.saveArtifact({ content });
    for (const [content, ...queries] of cases)
      for (const query of queries)
        same([query, (await store.searchArtifacts(query))[0]?.content], [query, content]);
  },

  "takes any query as plain words": async ({ store, same }) => {
    await store.saveArtifact({ content: "The boiler is noisy" });
    const count = async (query) => (await store.searchArtifacts(query)).length;
    for (const query of [
      '"boiler',
      "NOT boiler",
      "boiler AND (",
      "x:boiler*",
      "NEAR(boiler",
      "'; boiler --",
      "\0boiler\ud800",
      "boiler ".repeat(1e5),
    ])
      same(await count(query), 1);
    for (const query of ["", " ", '"', "*", "%", "^", "-", "constructor", "__proto__"])
      same(await count(query), 0);
  },

  "opens again after it was closed": async ({ store, same }) => {
    await store.updateState("a", "b", () => 1);
    await store.close();
    await store.close();
    same(await store.getState("a", "b"), 1);
  },
};
