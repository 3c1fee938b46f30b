import { z } from "zod";

/** A ready skill's main text. A byte order mark and Windows line ends make no difference to the model. */
export function content(description: string): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"))
    .refine((text) => text.trim() !== "", "it is empty")
    .describe(description);
}

/** A few words of the caller's that go into an instruction. */
export function phrase(description: string): z.ZodString {
  return z.string().trim().min(1).max(200).describe(description);
}
