// The tasks, model-labelled. Rounds differ in their words and values, as a user's requests do.
import { customerId, orderId } from "./tools.ts";

export interface Call {
  name: string;
  args: Record<string, unknown>;
}

/** A user's message, with the calls that it takes: those of one step can be made together. */
export interface Exchange {
  prompt: string;
  steps: Call[][];
}

export interface Task {
  name: string;
  /** How many of the tools are offered. */
  tools: number;
  /** Rounds that fill the caches, and are not counted. Default 2. */
  warmUps?: number;
  /** Whether each round starts a new process. */
  cold?: boolean;
  /** The conversations of a round, which run at once. */
  conversations(round: number): Exchange[][];
}

const nth = <T>(list: readonly T[], index: number): T => list[index % list.length] as T;
const call = (name: string, args: Call["args"]): Call => ({ name, args });
const asks = (prompt: string, name: string, args: Call["args"]): Exchange => ({
  prompt,
  steps: [[call(name, args)]],
});

const cities = "Lisbon Oslo Nairobi Toronto Madrid Osaka Lima Dublin Cairo Sydney Prague Seoul Denver".split(
  " ",
);
const customers = [
  "Maria Lopez",
  "Tom Baker",
  "Aisha Khan",
  "Peter Novak",
  "Chen Wei",
  "Laura Rossi",
  "Omar Haddad",
];
const notes = [
  "the plumber comes on Tuesday morning",
  "the spare key is under the blue flower pot",
  "the library books are due at the end of the month",
  "the car needs new tyres before winter",
  "the meeting has moved to the second floor",
];

function weather(round: number): Exchange {
  const city = nth(cities, round);
  const prompts = [
    `What's the weather in ${city}?`,
    `How warm is it in ${city} right now?`,
    `Tell me the current weather for ${city}.`,
    `I'm flying to ${city} today. What is the weather like there?`,
    `Check the weather in ${city}, please.`,
  ];
  return asks(nth(prompts, round), "get_weather", { city });
}

function timer(round: number): Exchange {
  const minutes = 3 + ((round * 7) % 40);
  const prompts = [`Set a timer for ${minutes} minutes.`, `Start a ${minutes} minute countdown.`];
  return asks(nth(prompts, round), "set_timer", { minutes });
}

function note(round: number): Exchange {
  const text = nth(notes, round);
  return asks(nth([`Save a note: ${text}`, `Create a note that says "${text}"`], round), "create_note", {
    text,
  });
}

function customer(round: number): Exchange {
  const name = nth(customers, round);
  return asks(nth([`Find the customer ${name}.`, `Look up our customer ${name}.`], round), "find_customer", {
    name,
  });
}

const single = (round: number): Exchange => nth([weather, timer, note, customer], round)(round);

function chain(round: number): Exchange {
  const name = nth(customers, round);
  const prompts = [
    `Find the customer ${name}, then get their latest order, then track its parcel.`,
    `Look up the customer ${name}, fetch the latest order and track the parcel.`,
  ];
  const steps = [
    call("find_customer", { name }),
    call("latest_order", { customer_id: customerId(name) }),
    call("track_parcel", { order_id: orderId(customerId(name)) }),
  ];
  return { prompt: nth(prompts, round), steps: steps.map((step) => [step]) };
}

function parallel(round: number): Exchange {
  const three = [0, 4, 7].map((offset) => nth(cities, round + offset));
  const list = `${three[0]}, ${three[1]} and ${three[2]}`;
  const prompts = [`What's the weather in ${list}?`, `Compare the current weather in ${list}.`];
  return { prompt: nth(prompts, round), steps: [three.map((city) => call("get_weather", { city }))] };
}

function chat(round: number): Exchange[] {
  const [city, other] = [nth(cities, round + 2), nth(cities, round + 5)];
  const symbol = nth(["AAPL", "MSFT", "NVDA", "TSLA", "AMZN"], round);
  const artist = nth(["Miles Davis", "Adele", "Bob Marley", "Nina Simone"], round);
  const item = nth(["butter", "coffee", "bananas", "olive oil", "rice"], round);
  const [level, flight] = [20 + 5 * (round % 12), `BA${240 + round}`];
  return [
    { prompt: nth(["Good morning!", "Hello there!", "Hi!"], round), steps: [] },
    asks(`What's the weather in ${city}?`, "get_weather", { city }),
    asks(`And in ${other}?`, "get_weather", { city: other }),
    asks(`Is flight ${flight} on time?`, "flight_status", { flight }),
    asks(`How is ${symbol} trading today?`, "stock_price", { symbol }),
    asks(`Play something by ${artist}.`, "play_music", { artist }),
    asks(`Turn the volume to ${level}.`, "set_volume", { level }),
    asks(`Add ${item} to my shopping list.`, "add_to_shopping_list", { item }),
    timer(round),
    { prompt: nth(["Thanks, that's all.", "Great, thank you."], round), steps: [] },
  ];
}

export const tasks: Task[] = [
  { name: "one call", tools: 6, warmUps: 8, conversations: (round) => [[single(round)]] },
  { name: "chain", tools: 6, conversations: (round) => [[chain(round)]] },
  { name: "parallel", tools: 6, conversations: (round) => [[parallel(round)]] },
  { name: "chat", tools: 20, conversations: (round) => [chat(round)] },
  { name: "cold", tools: 6, cold: true, conversations: (round) => [[single(round)]] },
  {
    name: "8 at once",
    tools: 6,
    conversations: (round) => Array.from({ length: 8 }, (_, index) => [single(round * 9 + index)]),
  },
];

/** Whether these are the calls that it takes, whatever their order, letter case and full stops. */
export function isRight({ steps }: Exchange, made: readonly Call[]): boolean {
  const spelled = (calls: readonly Call[]): string =>
    calls
      .map(({ name, args }) =>
        JSON.stringify([name, Object.entries(args).sort()])
          .toLowerCase()
          .replaceAll('."', '"'),
      )
      .sort()
      .join();
  return spelled(steps.flat()) === spelled(made);
}
