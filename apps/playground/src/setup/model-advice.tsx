import type { Unsuitable } from "@gerbil/gpu";
import type { ReactNode } from "react";

/** A download that waits for the user's decision. */
export interface PendingDownload {
  problem: Unsuitable;
  goOn(): void;
}

export function ModelAdvice({
  download,
  onSwitch,
}: {
  download: PendingDownload;
  onSwitch(): void;
}): ReactNode {
  const { problem, goOn } = download;
  return (
    <section className="card" role="alert">
      <p>{problem.message}</p>
      <div className="buttons">
        {problem.alternative && (
          <button type="button" onClick={onSwitch}>
            Use {problem.alternative}
          </button>
        )}
        <button type="button" onClick={goOn}>
          Download anyway
        </button>
      </div>
    </section>
  );
}
