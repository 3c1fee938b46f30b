# Model-labelled. These cases are for development, and are no held-out test.
tools:
  - {
      "name": "get_weather",
      "description": "Get the current weather in a city. This example gives made-up readings.",
      "parameters":
        {
          "type": "object",
          "properties": { "city": { "type": "string", "description": "The city's name" } },
          "required": ["city"],
        },
    }
  - {
      "name": "get_time",
      "description": "Get the current date and time",
      "parameters": { "type": "object", "properties": {}, "required": [] },
    }
  - {
      "name": "flip_coin",
      "description": "Flip a coin",
      "parameters": { "type": "object", "properties": {}, "required": [] },
    }
  - {
      "name": "battery_level",
      "description": "Get the battery level of this device",
      "parameters": { "type": "object", "properties": {}, "required": [] },
    }
  - {
      "name": "take_note",
      "description": "Save a note",
      "parameters":
        {
          "type": "object",
          "properties": { "text": { "type": "string", "description": "What to note" } },
          "required": ["text"],
        },
    }
  - {
      "name": "list_notes",
      "description": "List the saved notes",
      "parameters": { "type": "object", "properties": {}, "required": [] },
    }
cases:
  - {
      "kind": "plain",
      "prompt": "What's the weather like in Porto?",
      "calls": [{ "get_weather": { "city": "Porto" } }],
    }
  - { "kind": "plain", "prompt": "weather in nairobi", "calls": [{ "get_weather": { "city": "Nairobi" } }] }
  - { "kind": "plain", "prompt": "what time is it", "calls": [{ "get_time": {} }] }
  - { "kind": "plain", "prompt": "What's the date?", "calls": [{ "get_time": {} }] }
  - { "kind": "plain", "prompt": "flip a coin", "calls": [{ "flip_coin": {} }] }
  - { "kind": "plain", "prompt": "Battery level?", "calls": [{ "battery_level": {} }] }
  - {
      "kind": "plain",
      "prompt": "Take a note: the key is under the mat",
      "calls": [{ "take_note": { "text": "the key is under the mat" } }],
    }
  - { "kind": "plain", "prompt": "Show my notes", "calls": [{ "list_notes": {} }] }
  - {
      "kind": "other words",
      "prompt": "Will I need a coat in Reykjavík today?",
      "calls": [{ "get_weather": { "city": "Reykjavík" } }],
    }
  - {
      "kind": "other words",
      "prompt": "Do I need an umbrella in Dublin?",
      "calls": [{ "get_weather": { "city": "Dublin" } }],
    }
  - {
      "kind": "other words",
      "prompt": "temperature in Chicago",
      "calls": [{ "get_weather": { "city": "Chicago" } }],
    }
  - {
      "kind": "other words",
      "prompt": "Is it sunny in Seville?",
      "calls": [{ "get_weather": { "city": "Seville" } }],
    }
  - { "kind": "other words", "prompt": "How late is it?", "calls": [{ "get_time": {} }] }
  - { "kind": "other words", "prompt": "Heads or tails?", "calls": [{ "flip_coin": {} }] }
  - { "kind": "other words", "prompt": "How much charge is left?", "calls": [{ "battery_level": {} }] }
  - {
      "kind": "other words",
      "prompt": "Jot down call the plumber",
      "calls": [{ "take_note": { "text": "call the plumber" } }],
    }
  - { "kind": "other words", "prompt": "What have I written down?", "calls": [{ "list_notes": {} }] }
  - { "kind": "none", "prompt": "hi", "calls": [] }
  - { "kind": "none", "prompt": "Hi", "calls": [] }
  - { "kind": "none", "prompt": "hello", "calls": [] }
  - { "kind": "none", "prompt": "Hello!", "calls": [] }
  - { "kind": "none", "prompt": "hey there", "calls": [] }
  - { "kind": "none", "prompt": "yo", "calls": [] }
  - { "kind": "none", "prompt": "good morning", "calls": [] }
  - { "kind": "none", "prompt": "thanks", "calls": [] }
  - { "kind": "none", "prompt": "ok", "calls": [] }
  - { "kind": "none", "prompt": "yes", "calls": [] }
  - { "kind": "none", "prompt": "no", "calls": [] }
  - { "kind": "none", "prompt": "lol", "calls": [] }
  - { "kind": "none", "prompt": "hmm", "calls": [] }
  - { "kind": "none", "prompt": "test", "calls": [] }
  - { "kind": "none", "prompt": "bye", "calls": [] }
  - { "kind": "none", "prompt": "good night", "calls": [] }
  - { "kind": "none", "prompt": "sorry", "calls": [] }
  - { "kind": "none", "prompt": "nice", "calls": [] }
  - { "kind": "none", "prompt": "how are you", "calls": [] }
  - { "kind": "none", "prompt": "what's up", "calls": [] }
  - { "kind": "none", "prompt": "What's your name?", "calls": [] }
  - { "kind": "none", "prompt": "Are you a robot?", "calls": [] }
  - { "kind": "none", "prompt": "I'm bored", "calls": [] }
  - { "kind": "none", "prompt": "tell me something interesting", "calls": [] }
  - { "kind": "none", "prompt": "Write a song about rain", "calls": [] }
  - { "kind": "none", "prompt": "What is a coin made of?", "calls": [] }
  - { "kind": "none", "prompt": "Who discovered penicillin?", "calls": [] }
  - { "kind": "none", "prompt": "How do batteries work?", "calls": [] }
  - { "kind": "none", "prompt": "What is 2 + 2?", "calls": [] }
  - { "kind": "none", "prompt": "Recommend a good book", "calls": [] }
