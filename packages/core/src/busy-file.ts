const busyCodes = ["EPERM", "EBUSY", "EACCES"];
/** About ten seconds in all. */
const waitsMs = [10, 50, 100, 250, 500, 1000, 2000, 3000, 3000];

/** Runs `rename`, and on Windows again while it fails as it does when a virus scanner or an indexer holds the file. */
export async function retryWhileBusy(rename: () => Promise<void>): Promise<void> {
  const onWindows = (globalThis as { process?: { platform?: string } }).process?.platform === "win32";
  for (const waitMs of onWindows ? waitsMs : []) {
    try {
      return await rename();
    } catch (error) {
      if (!busyCodes.includes(Object(error).code)) throw error;
      await new Promise((resume) => setTimeout(resume, waitMs));
    }
  }
  return rename();
}
