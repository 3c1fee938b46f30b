type TokenEntry = string | { content: string } | null;

/** The parts of `tokenizer_config.json` that a chat model needs. */
export interface TokenizerSettings {
  bos_token?: TokenEntry;
  eos_token?: TokenEntry;
  chat_template?: string | { name: string; template: string }[];
}

export function tokenText(token: TokenEntry | undefined): string | undefined {
  return typeof token === "string" ? token : token?.content;
}

export function templateIn({ chat_template: templates }: TokenizerSettings): string | undefined {
  return Array.isArray(templates)
    ? (templates.find(({ name }) => name === "default") ?? templates[0])?.template
    : templates;
}
