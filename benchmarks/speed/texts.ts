// Prompts for free text: some that the model answers in its own words, and some whose answer copies from them.

const topics = [
  "a lighthouse keeper",
  "the history of tea",
  "how bridges are built",
  "a fox in winter",
  "the deep sea",
];

const passages = [
  "The ferry leaves the north pier at half past seven and reaches the island about an hour later. Bicycles go free, but cars must be booked a day ahead. In rough weather the crossing is cancelled, and tickets are then valid for any day of the following week.",
  "To reset the router, hold the small button on its back for ten seconds, until the light turns orange. Wait two minutes while it starts again. Then join the network that is named on the label, and choose a new password of at least twelve characters.",
  "Our spring meeting takes place in the library on the first Monday of April. Members who cannot come may vote by post until the Friday before. The agenda covers the accounts, the repair of the roof, and the election of a new treasurer for the next two years.",
  "Soak the beans overnight and drain them in the morning. Simmer them with an onion and two bay leaves for an hour, and add the salt only at the end. They keep for four days in the fridge, and they taste better on the second day than on the first.",
  "The museum is closed on Mondays and on public holidays. Children under twelve enter free when they come with an adult. Large bags have to be left at the desk, and photographs may be taken in every room except the one that holds the old maps.",
];

export const texts: Record<string, string[]> = {
  "own words": topics.map((topic) => `Write a long essay about ${topic}.`),
  copying: passages.map((passage) => `Rewrite this text, correcting any spelling mistakes:\n\n${passage}`),
};
