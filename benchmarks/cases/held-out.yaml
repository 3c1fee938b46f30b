# Model-labelled. No weight is fitted to these cases. docs/accuracy.md says what they have informed.
tools:
  - {
      "name": "find_book",
      "description": "Search the library for a book",
      "parameters":
        {
          "type": "object",
          "properties": { "title": { "type": "string", "description": "The book's title" } },
          "required": ["title"],
        },
    }
  - {
      "name": "add_expense",
      "description": "Record an expense",
      "parameters":
        {
          "type": "object",
          "properties":
            {
              "amount": { "type": "number", "description": "How much was spent" },
              "category":
                { "type": "string", "enum": ["food", "travel", "rent"], "description": "What it was for" },
            },
          "required": ["amount", "category"],
        },
    }
  - {
      "name": "air_quality",
      "description": "Get the air quality in a city",
      "parameters":
        {
          "type": "object",
          "properties": { "city": { "type": "string", "description": "City name" } },
          "required": ["city"],
        },
    }
  - {
      "name": "unread_mail",
      "description": "Show the unread emails",
      "parameters": { "type": "object", "properties": {}, "required": [] },
    }
  - {
      "name": "set_blinds",
      "description": "Open or close the blinds in a room",
      "parameters":
        {
          "type": "object",
          "properties":
            {
              "room": { "type": "string", "enum": ["study", "lounge", "nursery"], "description": "The room" },
              "open": { "type": "boolean", "description": "True to open" },
            },
          "required": ["room", "open"],
        },
    }
  - {
      "name": "start_workout",
      "description": "Start a workout",
      "parameters":
        {
          "type": "object",
          "properties": { "minutes": { "type": "integer", "description": "Length in minutes" } },
          "required": ["minutes"],
        },
    }
cases:
  - {
      "kind": "plain",
      "prompt": "Find the book Middlemarch",
      "calls": [{ "find_book": { "title": "Middlemarch" } }],
    }
  - {
      "kind": "plain",
      "prompt": "search the library for 'the hobbit'",
      "calls": [{ "find_book": { "title": "the hobbit" } }],
    }
  - {
      "kind": "plain",
      "prompt": "Record an expense of 14.50 for food",
      "calls": [{ "add_expense": { "amount": 14.5, "category": "food" } }],
    }
  - {
      "kind": "plain",
      "prompt": "Add a travel expense of 320",
      "calls": [{ "add_expense": { "amount": 320, "category": "travel" } }],
    }
  - {
      "kind": "plain",
      "prompt": "What's the air quality in Bogotá?",
      "calls": [{ "air_quality": { "city": "Bogotá" } }],
    }
  - {
      "kind": "plain",
      "prompt": "air quality hong kong",
      "calls": [{ "air_quality": { "city": "Hong Kong" } }],
    }
  - { "kind": "plain", "prompt": "Show my unread emails", "calls": [{ "unread_mail": {} }] }
  - {
      "kind": "plain",
      "prompt": "Open the blinds in the study",
      "calls": [{ "set_blinds": { "room": "study", "open": true } }],
    }
  - {
      "kind": "plain",
      "prompt": "Close the nursery blinds",
      "calls": [{ "set_blinds": { "room": "nursery", "open": false } }],
    }
  - {
      "kind": "plain",
      "prompt": "Start a 25 minute workout",
      "calls": [{ "start_workout": { "minutes": 25 } }],
    }
  - {
      "kind": "other words",
      "prompt": "Do you have Dracula on the shelves?",
      "calls": [{ "find_book": { "title": "Dracula" } }],
    }
  - {
      "kind": "other words",
      "prompt": "I paid 900 in rent",
      "calls": [{ "add_expense": { "amount": 900, "category": "rent" } }],
    }
  - {
      "kind": "other words",
      "prompt": "I spent 8 on lunch",
      "calls": [{ "add_expense": { "amount": 8, "category": "food" } }],
    }
  - {
      "kind": "other words",
      "prompt": "Is it smoggy in Delhi?",
      "calls": [{ "air_quality": { "city": "Delhi" } }],
    }
  - {
      "kind": "other words",
      "prompt": "How polluted is Milan today?",
      "calls": [{ "air_quality": { "city": "Milan" } }],
    }
  - { "kind": "other words", "prompt": "Anything new in my inbox?", "calls": [{ "unread_mail": {} }] }
  - {
      "kind": "other words",
      "prompt": "Let some sun into the lounge",
      "calls": [{ "set_blinds": { "room": "lounge", "open": true } }],
    }
  - {
      "kind": "other words",
      "prompt": "Let's exercise for half an hour",
      "calls": [{ "start_workout": { "minutes": 30 } }],
    }
  - {
      "kind": "other words",
      "prompt": "air qualty in warsaw",
      "calls": [{ "air_quality": { "city": "Warsaw" } }],
    }
  - {
      "kind": "other words",
      "prompt": "Qualité de l'air à Lille ?",
      "calls": [{ "air_quality": { "city": "Lille" } }],
    }
  - {
      "kind": "several",
      "prompt": "What's the air quality in Turin and in Basel?",
      "calls": [{ "air_quality": { "city": "Turin" } }, { "air_quality": { "city": "Basel" } }],
    }
  - {
      "kind": "several",
      "prompt": "Open the blinds in the lounge and the study",
      "calls":
        [
          { "set_blinds": { "room": "lounge", "open": true } },
          { "set_blinds": { "room": "study", "open": true } },
        ],
    }
  - {
      "kind": "several",
      "prompt": "Close the study blinds and start a workout for 10 minutes",
      "calls": [{ "set_blinds": { "room": "study", "open": false } }, { "start_workout": { "minutes": 10 } }],
    }
  - {
      "kind": "several",
      "prompt": "Check my unread mail, then find the book Emma",
      "calls": [{ "unread_mail": {} }, { "find_book": { "title": "Emma" } }],
    }
  - { "kind": "none", "prompt": "hello again", "calls": [] }
  - { "kind": "none", "prompt": "Lovely, thanks", "calls": [] }
  - { "kind": "none", "prompt": "Who discovered America?", "calls": [] }
  - { "kind": "none", "prompt": "Say something funny", "calls": [] }
  - { "kind": "none", "prompt": "What is the tallest mountain?", "calls": [] }
  - { "kind": "none", "prompt": "Write a rhyme about the library", "calls": [] }
  - { "kind": "none", "prompt": "What is air made of?", "calls": [] }
  - { "kind": "none", "prompt": "How can you help me?", "calls": [] }
