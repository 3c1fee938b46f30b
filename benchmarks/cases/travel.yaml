# Model-labelled. These cases are for development, and are no held-out test.
tools:
  - {
      "name": "search_flights",
      "description": "Search for flights between two cities",
      "parameters":
        {
          "type": "object",
          "properties":
            {
              "origin": { "type": "string", "description": "Departure city" },
              "destination": { "type": "string", "description": "Arrival city" },
            },
          "required": ["origin", "destination"],
        },
    }
  - {
      "name": "book_hotel",
      "description": "Book a hotel room",
      "parameters":
        {
          "type": "object",
          "properties":
            {
              "city": { "type": "string", "description": "Where to stay" },
              "nights": { "type": "integer", "description": "Number of nights" },
            },
          "required": ["city", "nights"],
        },
    }
  - {
      "name": "local_time",
      "description": "Get the current time in a city",
      "parameters":
        { "type": "object", "properties": { "city": { "type": "string" } }, "required": ["city"] },
    }
  - {
      "name": "track_parcel",
      "description": "Track a parcel by its number",
      "parameters":
        {
          "type": "object",
          "properties": { "tracking_number": { "type": "string", "description": "The tracking number" } },
          "required": ["tracking_number"],
        },
    }
  - {
      "name": "get_balance",
      "description": "Get the balance of a bank account",
      "parameters":
        {
          "type": "object",
          "properties":
            {
              "account":
                { "type": "string", "enum": ["checking", "savings"], "description": "Which account" },
            },
          "required": ["account"],
        },
    }
  - {
      "name": "get_news",
      "description": "Get today's news headlines",
      "parameters":
        {
          "type": "object",
          "properties": { "topic": { "type": "string", "description": "A subject to filter by" } },
          "required": [],
        },
    }
  - {
      "name": "convert_length",
      "description": "Convert a length between units",
      "parameters":
        {
          "type": "object",
          "properties":
            {
              "value": { "type": "number", "description": "The length" },
              "from": { "type": "string", "enum": ["km", "mi", "m", "ft"], "description": "Source unit" },
              "to": { "type": "string", "enum": ["km", "mi", "m", "ft"], "description": "Target unit" },
            },
          "required": ["value", "from", "to"],
        },
    }
cases:
  - {
      "kind": "plain",
      "prompt": "Find flights from Dublin to Athens",
      "calls": [{ "search_flights": { "origin": "Dublin", "destination": "Athens" } }],
    }
  - {
      "kind": "plain",
      "prompt": "flights to tokyo from los angeles",
      "calls": [{ "search_flights": { "origin": "Los Angeles", "destination": "Tokyo" } }],
    }
  - {
      "kind": "plain",
      "prompt": "Book a hotel in Kraków for 3 nights",
      "calls": [{ "book_hotel": { "city": "Kraków", "nights": 3 } }],
    }
  - {
      "kind": "plain",
      "prompt": "What time is it in Sydney?",
      "calls": [{ "local_time": { "city": "Sydney" } }],
    }
  - {
      "kind": "plain",
      "prompt": "Track parcel ZX48812",
      "calls": [{ "track_parcel": { "tracking_number": "ZX48812" } }],
    }
  - {
      "kind": "plain",
      "prompt": "What's my savings balance?",
      "calls": [{ "get_balance": { "account": "savings" } }],
    }
  - { "kind": "plain", "prompt": "Show me the news", "calls": [{ "get_news": {} }] }
  - {
      "kind": "plain",
      "prompt": "Get the news about football",
      "calls": [{ "get_news": { "topic": "football" } }],
    }
  - {
      "kind": "plain",
      "prompt": "Convert 26.2 mi to km",
      "calls": [{ "convert_length": { "value": 26.2, "from": "mi", "to": "km" } }],
    }
  - {
      "kind": "plain",
      "prompt": "time in buenos aires",
      "calls": [{ "local_time": { "city": "Buenos Aires" } }],
    }
  - {
      "kind": "other words",
      "prompt": "I need to fly from Boston to Denver",
      "calls": [{ "search_flights": { "origin": "Boston", "destination": "Denver" } }],
    }
  - {
      "kind": "other words",
      "prompt": "Get me a place to sleep in Ghent for a week",
      "calls": [{ "book_hotel": { "city": "Ghent", "nights": 7 } }],
    }
  - {
      "kind": "other words",
      "prompt": "Is it already evening in Mumbai?",
      "calls": [{ "local_time": { "city": "Mumbai" } }],
    }
  - {
      "kind": "other words",
      "prompt": "Where is my package 99120-B?",
      "calls": [{ "track_parcel": { "tracking_number": "99120-B" } }],
    }
  - {
      "kind": "other words",
      "prompt": "How much money is in checking?",
      "calls": [{ "get_balance": { "account": "checking" } }],
    }
  - {
      "kind": "other words",
      "prompt": "What's happening in the world?",
      "calls": [{ "get_news": { "topic": ["", "world"] } }],
    }
  - {
      "kind": "other words",
      "prompt": "How many feet is 12 meters?",
      "calls": [{ "convert_length": { "value": 12, "from": "m", "to": "ft" } }],
    }
  - {
      "kind": "other words",
      "prompt": "Quelle heure est-il à Lyon ?",
      "calls": [{ "local_time": { "city": "Lyon" } }],
    }
  - {
      "kind": "other words",
      "prompt": "bok a hotle in Nice, two nights",
      "calls": [{ "book_hotel": { "city": "Nice", "nights": 2 } }],
    }
  - {
      "kind": "other words",
      "prompt": "10 kilometers in miles",
      "calls": [{ "convert_length": { "value": 10, "from": "km", "to": "mi" } }],
    }
  - {
      "kind": "several",
      "prompt": "What time is it in Lima and in Seoul?",
      "calls": [{ "local_time": { "city": "Lima" } }, { "local_time": { "city": "Seoul" } }],
    }
  - {
      "kind": "several",
      "prompt": "Show the balance of checking and savings",
      "calls": [{ "get_balance": { "account": "checking" } }, { "get_balance": { "account": "savings" } }],
    }
  - {
      "kind": "several",
      "prompt": "Search flights from Oslo to Riga and book a hotel in Riga for 4 nights",
      "calls":
        [
          { "search_flights": { "origin": "Oslo", "destination": "Riga" } },
          { "book_hotel": { "city": "Riga", "nights": 4 } },
        ],
    }
  - {
      "kind": "several",
      "prompt": "Track AB123 and CD456",
      "calls":
        [
          { "track_parcel": { "tracking_number": "AB123" } },
          { "track_parcel": { "tracking_number": "CD456" } },
        ],
    }
  - {
      "kind": "several",
      "prompt": "Give me the headlines. Also, what time is it in Accra?",
      "calls": [{ "get_news": {} }, { "local_time": { "city": "Accra" } }],
    }
  - { "kind": "none", "prompt": "hey", "calls": [] }
  - { "kind": "none", "prompt": "That helps, cheers", "calls": [] }
  - { "kind": "none", "prompt": "What is the capital of Canada?", "calls": [] }
  - { "kind": "none", "prompt": "Who was Napoleon?", "calls": [] }
  - { "kind": "none", "prompt": "How do airplanes stay up?", "calls": [] }
  - { "kind": "none", "prompt": "Write a limerick about a hotel", "calls": [] }
  - { "kind": "none", "prompt": "What are you able to help with?", "calls": [] }
  - { "kind": "none", "prompt": "Tell me a riddle", "calls": [] }
  - { "kind": "none", "prompt": "What language is spoken in Brazil?", "calls": [] }
  - { "kind": "none", "prompt": "I love Paris", "calls": [] }
