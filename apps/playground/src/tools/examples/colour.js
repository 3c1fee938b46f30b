const colours = { orange: "#c2410c", teal: "#0f766e", blue: "#1d4ed8", purple: "#7e22ce", pink: "#be185d" };

export default {
  name: "set_page_colour",
  description: "Change the colour of this page",
  parameters: [{ name: "colour", type: "string", enum: Object.keys(colours) }],
  execute({ colour }) {
    document.documentElement.style.setProperty("--accent", colours[colour]);
    return `The page is now ${colour}.`;
  },
};
