// Twenty tools of a personal assistant. Each takes as long as a quick lookup, and its result follows from its arguments.

export interface BenchTool {
  name: string;
  description: string;
  parameters: { type: "object"; properties: Record<string, object>; required: string[] };
  sideEffects: "read" | "write";
  execute(args: Record<string, unknown>): Promise<unknown>;
}

export const latencyMs = 50;

/** A number below `bound` that stands for the text. */
function numberFor(text: unknown, bound: number): number {
  return (
    [...String(text)].reduce((sum, char) => (sum * 31 + (char.codePointAt(0) as number)) % 100_003, 7) % bound
  );
}
export const customerId = (name: unknown): string => `C-${1000 + numberFor(name, 9000)}`;
export const orderId = (customer: unknown): string => `ORD-${100 + numberFor(customer, 900)}`;

const text = (description: string): object => ({ type: "string", description });
const whole = (description: string): object => ({ type: "integer", description });

function tool(
  sideEffects: BenchTool["sideEffects"],
  name: string,
  description: string,
  properties: Record<string, object>,
  result: (args: Record<string, unknown>) => unknown,
): BenchTool {
  return {
    name,
    description,
    parameters: { type: "object", properties, required: Object.keys(properties) },
    sideEffects,
    async execute(args) {
      await new Promise((resume) => setTimeout(resume, latencyMs));
      return result(args);
    },
  };
}

/** The first six are those of the short tasks. */
export const tools: BenchTool[] = [
  tool(
    "read",
    "get_weather",
    "Get the current weather in a city",
    { city: text("The name of the city") },
    ({ city }) => ({
      city,
      temperature: `${numberFor(city, 30)}°C`,
      sky: ["clear", "cloudy", "rainy"][numberFor(city, 3)],
    }),
  ),
  tool(
    "read",
    "find_customer",
    "Find a customer by name",
    { name: text("The customer's full name") },
    ({ name }) => ({
      customer_id: customerId(name),
    }),
  ),
  tool(
    "read",
    "latest_order",
    "Get a customer's latest order",
    { customer_id: text("The customer's id") },
    (args) => ({
      order_id: orderId(args.customer_id),
    }),
  ),
  tool(
    "read",
    "track_parcel",
    "Track the parcel of an order",
    { order_id: text("The order's id") },
    (args) => ({
      status: "in transit",
      days_left: 1 + numberFor(args.order_id, 5),
    }),
  ),
  tool(
    "write",
    "set_timer",
    "Set a countdown timer",
    { minutes: whole("The length in minutes") },
    ({ minutes }) => ({
      minutes,
      status: "running",
    }),
  ),
  tool("write", "create_note", "Save a note", { text: text("The text of the note") }, () => ({
    status: "saved",
  })),
  tool(
    "read",
    "stock_price",
    "Get the price of a share",
    { symbol: text("The ticker symbol") },
    ({ symbol }) => ({
      symbol,
      price: 20 + numberFor(symbol, 400),
    }),
  ),
  tool(
    "read",
    "get_time",
    "Get the local time in a city",
    { city: text("The name of the city") },
    ({ city }) => ({
      time: `${10 + numberFor(city, 12)}:30`,
    }),
  ),
  tool("read", "define_word", "Look up the definition of a word", { word: text("The word") }, () => ({
    entries: 2,
  })),
  tool("write", "play_music", "Play music by an artist", { artist: text("The artist or band") }, () => ({
    status: "playing",
  })),
  tool("write", "set_volume", "Set the speaker volume", { level: whole("From 0 to 100") }, ({ level }) => ({
    level,
  })),
  tool(
    "write",
    "set_thermostat",
    "Set the thermostat's temperature",
    { degrees: whole("In Celsius") },
    () => ({ status: "heating" }),
  ),
  tool(
    "write",
    "add_to_shopping_list",
    "Add an item to the shopping list",
    { item: text("What to buy") },
    () => ({ items: 4 }),
  ),
  tool(
    "read",
    "search_recipes",
    "Search for recipes with an ingredient",
    { ingredient: text("The main ingredient") },
    (args) => ({
      found: 2 + numberFor(args.ingredient, 40),
    }),
  ),
  tool("read", "flight_status", "Get the status of a flight", { flight: text("The flight number") }, () => ({
    status: "on time",
  })),
  tool(
    "read",
    "get_directions",
    "Get driving directions",
    { from: text("The start"), to: text("The destination") },
    ({ to }) => ({
      distance: `${40 + numberFor(to, 300)} km`,
    }),
  ),
  tool(
    "write",
    "send_message",
    "Send a text message to a contact",
    { to: text("The contact"), text: text("What to say") },
    () => ({
      status: "sent",
    }),
  ),
  tool("read", "list_events", "List the calendar's events on a day", { day: text("The day") }, ({ day }) => ({
    events: numberFor(day, 5),
  })),
  tool("read", "latest_news", "Get news headlines on a topic", { topic: text("The topic") }, () => ({
    headlines: 3,
  })),
  tool("write", "lock_door", "Lock a door of the house", { door: text("Which door") }, () => ({
    status: "locked",
  })),
];
