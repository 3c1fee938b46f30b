import { formatNamed } from "../src/formats/formats.ts";
import { ReplyReader } from "../src/parsing/reply-reader.ts";

/** What a caller gets when a reply streams in these pieces. */
export function readReply(pieces, { format, tools }) {
  const reader = new ReplyReader(formatNamed(format).syntax, { tools, stop: [] });
  const events = [...pieces.flatMap((piece) => reader.push(piece)), ...reader.finish(false)];
  const said = (kind) => events.map(({ type, text }) => (type === kind ? text : "")).join("");
  return {
    text: said("text"),
    reasoning: said("reasoning"),
    calls: events.filter((event) => !("text" in event)),
  };
}
