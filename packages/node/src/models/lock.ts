import { mkdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

// Locking libraries install signal handlers, after which Ctrl-C no longer ends a process that is busy.

const pollMs = 100;
const heartbeatMs = 2000;
/** For a holder whose process cannot be asked: it is on another machine, or its pid was reused. */
const silentMs = 60_000;

/** Runs `work` while holding a lock file, which a killed holder loses at once. */
export async function withLock<T>(
  path: string,
  { signal, onWait }: { signal?: AbortSignal; onWait?(): void },
  work: () => Promise<T>,
): Promise<T> {
  for (let waited = false; !(await acquire(path)); ) {
    if (await isAbandoned(path)) await clearAbandoned(path);
    else if (!waited) {
      waited = true;
      onWait?.();
    }
    await sleep(pollMs);
    signal?.throwIfAborted();
  }
  const heartbeat = setInterval(
    () => utimes(path, new Date(), new Date()).catch(() => {}),
    heartbeatMs,
  ).unref();
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    await rm(path, { force: true });
  }
}

async function acquire(path: string): Promise<boolean> {
  try {
    await writeFile(path, `${process.pid} ${hostname()}`, { flag: "wx" });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST") return false;
    if (syscall === "write") await rm(path, { force: true });
    throw error;
  }
}

async function isAbandoned(path: string): Promise<boolean> {
  if (await isSilent(path)) return true;
  const [pid, host] = (await readFile(path, "utf8").catch(() => "")).split(" ");
  if (host !== hostname()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

async function isSilent(path: string): Promise<boolean> {
  const file = await stat(path).catch(() => undefined);
  return file !== undefined && Date.now() - file.mtimeMs > silentMs;
}

/** One waiter at a time looks again and clears, so that none removes a lock that another has just taken. */
async function clearAbandoned(path: string): Promise<void> {
  const guard = `${path}.clearing`;
  try {
    await mkdir(guard);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    if (!(await isSilent(guard))) return;
  }
  if (await isAbandoned(path)) await rm(path, { force: true });
  await rm(guard, { recursive: true, force: true });
}
