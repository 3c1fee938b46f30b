/** What a program lets project files import besides core and Zod, by specifier. */
export const providedModules: Map<string, () => Promise<unknown>> = new Map();
