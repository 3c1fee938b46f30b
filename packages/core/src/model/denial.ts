/** The result of a call that a person has refused to approve. */
export function denialOf(tool: string): string {
  return `The call to ${tool} was denied: it was not approved.`;
}

/** Whether a call's result says that it was not approved. A denial inside the tool, which then did run, names another. */
export function isDenial(tool: string, result: string): boolean {
  return result.replace(/^Error: /, "").trim() === denialOf(tool);
}
