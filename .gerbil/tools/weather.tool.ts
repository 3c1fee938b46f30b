const skies = ["sunny", "cloudy", "rainy", "windy", "foggy"];

// The readings are made up from the city's name, so that the example works offline. Call a real service here.
export default {
  name: "get_weather",
  description: "Get the current weather in a city. This example gives made-up readings.",
  sideEffects: "none" as const,
  /** @param args.city The city's name */
  execute({ city }: { city: string }): object {
    const seed = [...city.toLowerCase()].reduce((sum, char) => (sum * 7 + char.charCodeAt(0)) % 9973, 0);
    return {
      city,
      temperature: `${5 + (seed % 24)}°C`,
      sky: skies[seed % skies.length],
      source: "made-up example data",
    };
  },
};
