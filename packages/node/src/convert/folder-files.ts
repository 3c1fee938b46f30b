import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { isRecord, messageOf } from "@gerbil/core/internal";
import { corrupt } from "./refusal.ts";

/** A text file without its BOM, or undefined if there is none. */
export async function readText(folder: string, name: string): Promise<string | undefined> {
  try {
    return new TextDecoder().decode(await readFile(join(folder, name)));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/** A JSON object from a model's folder, or undefined if there is no such file. */
export function readJson<T>(folder: string, name: string, model: string): Promise<T | undefined> {
  return readChecked(folder, name, model, isRecord);
}

/** The same for a file that holds a list of objects. */
export function readJsonList<T>(folder: string, name: string, model: string): Promise<T[] | undefined> {
  return readChecked(folder, name, model, (value) => Array.isArray(value) && value.every(isRecord));
}

async function readChecked<T>(
  folder: string,
  name: string,
  model: string,
  fits: (value: unknown) => boolean,
): Promise<T | undefined> {
  const text = await readText(folder, name);
  if (text === undefined) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    if (fits(value)) return value as T;
    throw new TypeError("it holds the wrong kind of value");
  } catch (cause) {
    throw corrupt(model, `${name} cannot be read (${messageOf(cause)})`, cause);
  }
}
