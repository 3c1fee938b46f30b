import type { FetchOptions } from "@gerbil/core";
import type { Unsuitable } from "./worker/protocol.ts";

/** Options for following and controlling the load of a model. */
export interface LoadOptions extends FetchOptions {
  /**
   * Called in a browser before downloading a model that would be too slow or cannot be cached. Return another
   * model, such as `problem.alternative`, to load that instead. Return nothing to continue, or throw to
   * cancel. By default, a notice is sent and the download continues.
   */
  onUnsuitable?(problem: Unsuitable): string | URL | undefined | Promise<string | URL | undefined>;
}
