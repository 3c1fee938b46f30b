// The readings are made up, so that nothing leaves the page.
export default {
  name: "get_weather",
  description: "Get the current weather in a city",
  execute({ city }) {
    const seed = String(city).length;
    const skies = ["sunny", "cloudy", "rainy", "windy"];
    return { temperature: `${8 + ((seed * 7) % 19)}°C`, sky: skies[seed % skies.length] };
  },
};
