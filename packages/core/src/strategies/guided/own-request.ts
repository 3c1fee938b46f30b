import { actionsOf, informs, isReadingVerb } from "../../checks/actions.ts";
import { asksToBeGiven, soleCommand } from "../../checks/mood.ts";
import { teachesCall } from "../../checks/taught.ts";
import { type Field, fieldsOf, isEssential } from "../../mentions/field.ts";
import { Mentions } from "../../mentions/mentions.ts";
import { takesMoment } from "../../mentions/read-mentions.ts";
import { isIdentifier, toolTerms } from "../../mentions/roles.ts";
import type { ToolSpec } from "../../model/model.ts";
import { overlap, termsOf } from "../../search/terms.ts";
import type { Scratchpad } from "./scratchpad.ts";

// Any words can fill a text field, so filling one does not show that a message goes on with the call before it.

/** Whether a field's value has no shape by which it could be told from other words. */
export function takesAnyWords(field: Field): boolean {
  return field.kind === "text" && !field.shape.format && !isIdentifier(field) && !takesMoment(field);
}

/** Whether the message asks to be given something, by a verb that is not the tool's: "Tell me a joke". */
export function asksForOther(message: string, tool: ToolSpec): boolean {
  return asksToBeGiven(message) && !actionsOf(tool).includes(soleCommand(message) ?? "");
}

/** Whether the newest message is a whole request for a read other than `tool`, by that read's words or its examples. */
export function asksForRead(pad: Scratchpad, tool: ToolSpec): boolean {
  const { request: message } = pad.situation;
  const match = pad.matchOf(message);
  const commandsRead = isReadingVerb(soleCommand(message) ?? "");
  const isWorded = (other: ToolSpec): boolean =>
    commandsRead &&
    overlap(termsOf(other.name), termsOf(message)) > 0 &&
    new Mentions(message).leftOver(toolTerms(other)).every(isReadingVerb);
  // A bare value resembles the examples that have such a value.
  const isTaught = (other: ToolSpec): boolean =>
    match?.tools[0]?.name === other.name &&
    !fieldsOf(other.parameters).some(isEssential) &&
    teachesCall(other, message, { exampleMatches: [match] });
  return pad.request.tools.some(
    (other) =>
      other.name !== tool.name && informs(other, pad.request) && (isWorded(other) || isTaught(other)),
  );
}
