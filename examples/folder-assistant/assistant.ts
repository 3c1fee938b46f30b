import type { Engine } from "gerbil";
import { fileList, fileRead, fileSearch, fileWrite } from "gerbil/tools";

/** A conversation about the folder `root`. Nothing is written unless `confirm` says yes. */
export function assistant(engine: Engine, root: string, confirm: (question: string) => Promise<boolean>) {
  return engine.chat({
    system: "You help with the files in one folder. Look before you answer, and be brief.",
    tools: [
      fileList({ root }),
      fileSearch({ root }),
      fileRead({ root }),
      { ...fileWrite({ root }), needsApproval: true },
    ],
    // file_write is an admin tool.
    admin: true,
    approve: ({ tool, args }) => confirm(`Run ${tool} ${JSON.stringify(args)}?`),
  });
}
