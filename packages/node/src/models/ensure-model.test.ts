import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { folderWith } from "../../test/folders.ts";
import { mockHub } from "../../test/mock-hub.ts";
import { llamaFiles } from "../../test/safetensors-model.ts";
import { listModels, pullModel, removeModel } from "../index.ts";
import { ensureChatModel } from "./chat-model.ts";
import { explainDiskError, requireSpace } from "./disk.ts";

const weights = Buffer.from(Array.from({ length: 200_000 }, (_, index) => (index * 31) % 251));
const repos = {
  "acme/tiny": {
    "tiny-Q4_K_M.gguf": weights,
    "tiny-Q8_0.gguf": weights.subarray(9),
    "mmproj-Q4_K_M.gguf": weights,
  },
};
const fresh = () => {
  const events = [];
  return { cacheDir: folderWith(), events, onProgress: (event) => events.push(event) };
};

describe("downloads", () => {
  it("fetch a model with progress, and then need no network", async () => {
    const hub = await mockHub(repos);
    const options = fresh();
    const { path } = await ensureChatModel("acme/tiny", options);
    expect(readFileSync(path).equals(weights)).toBe(true);
    expect(options.events.at(-1)).toMatchObject({
      type: "download",
      loaded: weights.length,
      total: weights.length,
    });
    hub.close();
    expect(await ensureChatModel("ACME/Tiny", options)).toMatchObject({ path });
  });

  it("take the quantisation asked for, and list those on offer when it is missing", async () => {
    await mockHub(repos);
    expect(basename((await pullModel("acme/tiny:q8_0", fresh())).path)).toBe("tiny-Q8_0.gguf");
    await expect(pullModel("acme/tiny:Q2_K", fresh())).rejects.toThrow(/no Q2_K file.*Q8_0, Q4_K_M/);
  });

  it.each([
    ["a broken connection", (response) => response.destroy()],
    ["a stall", () => {}],
  ])("resume after %s", async (_, fail) => {
    const hub = await mockHub(repos, ({ response, body, from }) => {
      if (from === 0) response.write(body.subarray(0, 50_000), () => setTimeout(fail, 100, response));
      return from === 0;
    });
    vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "0.3");
    expect(readFileSync((await pullModel("acme/tiny", fresh())).path).equals(weights)).toBe(true);
    expect(hub.downloads().map(({ range }) => range)).toEqual([undefined, "bytes=50000-"]);
  });

  it("resume in a later call after an abort", async () => {
    const hub = await mockHub(
      repos,
      ({ response, body, from }) => from === 0 && (response.write(body.subarray(0, 1000)) || true),
    );
    const { cacheDir } = fresh();
    const controller = new AbortController();
    await expect(
      pullModel("acme/tiny", { cacheDir, signal: controller.signal, onProgress: () => controller.abort() }),
    ).rejects.toThrow(/abort/i);
    await pullModel("acme/tiny", { cacheDir });
    expect(hub.downloads().at(-1).range).toBe("bytes=1000-");
  });

  it("keep nothing that has the wrong checksum", async () => {
    await mockHub(repos, ({ response, body }) => response.end(Buffer.alloc(body.length)));
    const options = fresh();
    await expect(pullModel("acme/tiny", options)).rejects.toMatchObject({ code: "model_corrupt" });
    expect(readdirSync(join(options.cacheDir, "models", "acme--tiny"))).toEqual([]);
  });

  it("repair a damaged file on pull", async () => {
    await mockHub(repos);
    const options = fresh();
    const { path } = await pullModel("acme/tiny", options);
    writeFileSync(path, Buffer.alloc(weights.length));
    await pullModel("acme/tiny", options);
    expect(readFileSync(path).equals(weights)).toBe(true);
  });

  it("happen once when several callers want the same model", async () => {
    const hub = await mockHub(repos);
    const options = fresh();
    const files = await Promise.all([1, 2, 3].map(() => ensureChatModel("acme/tiny", options)));
    expect(new Set(files.map(({ path }) => path)).size).toBe(1);
    expect(hub.downloads()).toHaveLength(1);
  });

  it("take over the lock of a process that has died", async () => {
    await mockHub(repos);
    const cacheDir = folderWith({ "models/acme--tiny.lock": `${2 ** 30} ${hostname()}` });
    expect(existsSync((await pullModel("acme/tiny", { cacheDir })).path)).toBe(true);
  });

  it("send HF_TOKEN and go through the proxy", async () => {
    const hub = await mockHub(repos);
    const tunnels = [];
    const proxy = createServer().on("connect", (request, socket) => {
      tunnels.push(request.url);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      const upstream = connect(hub.port, "127.0.0.1");
      for (const end of [socket, upstream]) end.on("error", () => {});
      socket.pipe(upstream).pipe(socket);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void proxy.close());
    vi.stubEnv("HTTP_PROXY", `http://127.0.0.1:${proxy.address().port}`);
    vi.stubEnv("HF_TOKEN", "secret");
    await pullModel("acme/tiny", fresh());
    expect(tunnels[0]).toBe(`127.0.0.1:${hub.port}`);
    expect(new Set(hub.requests.map(({ authorization }) => authorization))).toEqual(
      new Set(["Bearer secret"]),
    );
  });

  it.each([
    ["acme/gated", "model_refused", /accept its terms.*HF_TOKEN/],
    ["acme/absent", "model_not_found", /Check the spelling/],
    ["acme/down", "download_failed", /HTTP 503.*try again/],
    ["nonsense", "model_not_found", /Name one of Qwen3.5-0.8B/],
    ["./absent.gguf", "model_not_found", /Check the path/],
  ])("say what to do about %s", async (model, code, message) => {
    await mockHub({ "acme/gated": 401, "acme/down": 503 });
    await expect(pullModel(model, fresh())).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });

  it("name a full disk, before and while writing", async () => {
    await expect(requireSpace(folderWith(), 2 ** 60)).rejects.toMatchObject({ code: "disk_full" });
    expect(explainDiskError({ code: "ENOSPC" }, "cache").message).toMatch(/is full.*resume/);
  });

  it("refuse another architecture before fetching its weights", async () => {
    const hub = await mockHub({
      "acme/other": llamaFiles({ config: { architectures: ["MambaForCausalLM"] } }),
    });
    await expect(pullModel("acme/other", fresh())).rejects.toThrow(/MambaForCausalLM.*GGUF/);
    expect(hub.downloads().filter(({ url }) => url.endsWith(".safetensors"))).toEqual([]);
  });

  it("convert a sharded repository and keep only the result", async () => {
    await mockHub({ "acme/tuned": llamaFiles({ sharded: true }) });
    const { path } = await pullModel("acme/tuned", fresh());
    expect(readdirSync(dirname(path)).sort()).toEqual(["model-Q8_0.gguf", "model.json"]);
  });
});

describe("the cache", () => {
  const cacheOf = (version) =>
    folderWith({
      "models/acme--old/old.gguf": "GGUF",
      "models/acme--old/model.json": `{"version": ${version}, "id": "acme/old", "files": [{"name": "old.gguf", "size": 4, "sha256": ""}]}`,
    });

  it("opens a version 1 folder, lists it and removes it", async () => {
    const options = { cacheDir: cacheOf(1) };
    expect(basename((await ensureChatModel("acme/old", options)).path)).toBe("old.gguf");
    expect(await listModels(options)).toContainEqual({
      id: "acme/old",
      cached: true,
      bytes: 4,
      isDefault: false,
    });
    await removeModel("acme/old", options);
    await expect(removeModel("acme/old", options)).rejects.toThrow(/not in the cache/);
  });

  it("leaves a newer version's folder alone", async () => {
    await expect(ensureChatModel("acme/old", { cacheDir: cacheOf(2) })).rejects.toThrow(/newer Gerbil/);
  });
});
