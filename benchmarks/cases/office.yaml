# Model-labelled. These cases are for development, and are no held-out test.
tools:
  - {
      "name": "send_message",
      "description": "Send a text message to a contact",
      "parameters":
        {
          "type": "object",
          "properties":
            {
              "to": { "type": "string", "description": "Who gets it" },
              "text": { "type": "string", "description": "The message" },
            },
          "required": ["to", "text"],
        },
    }
  - {
      "name": "create_event",
      "description": "Put an event in the calendar",
      "parameters":
        {
          "type": "object",
          "properties":
            {
              "title": { "type": "string", "description": "What the event is" },
              "day":
                {
                  "type": "string",
                  "enum": ["monday", "tuesday", "wednesday", "thursday", "friday"],
                  "description": "Day of the week",
                },
            },
          "required": ["title", "day"],
        },
    }
  - {
      "name": "list_events",
      "description": "Show the upcoming calendar events",
      "parameters": { "type": "object", "properties": {}, "required": [] },
    }
  - {
      "name": "find_contact",
      "description": "Look up a person's phone number and email",
      "parameters":
        {
          "type": "object",
          "properties": { "name": { "type": "string", "description": "The person's name" } },
          "required": ["name"],
        },
    }
  - {
      "name": "translate",
      "description": "Translate text into another language",
      "parameters":
        {
          "type": "object",
          "properties":
            {
              "text": { "type": "string", "description": "Text to translate" },
              "language":
                {
                  "type": "string",
                  "enum": ["French", "German", "Spanish", "Italian"],
                  "description": "Target language",
                },
            },
          "required": ["text", "language"],
        },
    }
  - {
      "name": "stock_price",
      "description": "Get the latest price of a stock",
      "parameters":
        {
          "type": "object",
          "properties": { "symbol": { "type": "string", "description": "Ticker symbol" } },
          "required": ["symbol"],
        },
    }
cases:
  - {
      "kind": "plain",
      "prompt": "Send a message to Ada saying the build is green",
      "calls": [{ "send_message": { "to": "Ada", "text": "the build is green" } }],
    }
  - {
      "kind": "plain",
      "prompt": "Message Tom: 'running ten minutes late'",
      "calls": [{ "send_message": { "to": "Tom", "text": "running ten minutes late" } }],
    }
  - {
      "kind": "plain",
      "prompt": "Create an event called Budget review on Tuesday",
      "calls": [{ "create_event": { "title": "Budget review", "day": "tuesday" } }],
    }
  - {
      "kind": "plain",
      "prompt": "Put 'dentist' in my calendar for friday",
      "calls": [{ "create_event": { "title": "dentist", "day": "friday" } }],
    }
  - { "kind": "plain", "prompt": "Show my upcoming events", "calls": [{ "list_events": {} }] }
  - {
      "kind": "plain",
      "prompt": "Look up Maria Lopez",
      "calls": [{ "find_contact": { "name": "Maria Lopez" } }],
    }
  - {
      "kind": "plain",
      "prompt": "Translate 'good morning' into French",
      "calls": [{ "translate": { "text": "good morning", "language": "French" } }],
    }
  - {
      "kind": "plain",
      "prompt": "translate thank you very much to german",
      "calls": [{ "translate": { "text": "thank you very much", "language": "German" } }],
    }
  - {
      "kind": "plain",
      "prompt": "What's the stock price of AAPL?",
      "calls": [{ "stock_price": { "symbol": "AAPL" } }],
    }
  - { "kind": "plain", "prompt": "stock price msft", "calls": [{ "stock_price": { "symbol": "MSFT" } }] }
  - {
      "kind": "other words",
      "prompt": "Tell Priya that lunch is here",
      "calls": [{ "send_message": { "to": "Priya", "text": "lunch is here" } }],
    }
  - {
      "kind": "other words",
      "prompt": "Let Sam know I have left",
      "calls": [{ "send_message": { "to": "Sam", "text": "I have left" } }],
    }
  - {
      "kind": "other words",
      "prompt": "Schedule yoga for Wednesday",
      "calls": [{ "create_event": { "title": "yoga", "day": "wednesday" } }],
    }
  - { "kind": "other words", "prompt": "What's on my agenda?", "calls": [{ "list_events": {} }] }
  - { "kind": "other words", "prompt": "Do I have any meetings coming up?", "calls": [{ "list_events": {} }] }
  - {
      "kind": "other words",
      "prompt": "How can I reach Chen?",
      "calls": [{ "find_contact": { "name": "Chen" } }],
    }
  - {
      "kind": "other words",
      "prompt": "What's Olga's number?",
      "calls": [{ "find_contact": { "name": "Olga" } }],
    }
  - {
      "kind": "other words",
      "prompt": "How do you say 'library' in Spanish?",
      "calls": [{ "translate": { "text": "library", "language": "Spanish" } }],
    }
  - {
      "kind": "other words",
      "prompt": "How is NVDA trading today?",
      "calls": [{ "stock_price": { "symbol": "NVDA" } }],
    }
  - {
      "kind": "other words",
      "prompt": "transalte cheese to italian",
      "calls": [{ "translate": { "text": "cheese", "language": "Italian" } }],
    }
  - {
      "kind": "several",
      "prompt": "Get the stock price of IBM and ORCL",
      "calls": [{ "stock_price": { "symbol": "IBM" } }, { "stock_price": { "symbol": "ORCL" } }],
    }
  - {
      "kind": "several",
      "prompt": "Translate 'window' into French and German",
      "calls":
        [
          { "translate": { "text": "window", "language": "French" } },
          { "translate": { "text": "window", "language": "German" } },
        ],
    }
  - {
      "kind": "several",
      "prompt": "Find the contact Ben and show my events",
      "calls": [{ "find_contact": { "name": "Ben" } }, { "list_events": {} }],
    }
  - {
      "kind": "several",
      "prompt": "Check the stock price of TSLA, then translate 'sell' into Italian",
      "calls":
        [{ "stock_price": { "symbol": "TSLA" } }, { "translate": { "text": "sell", "language": "Italian" } }],
    }
  - {
      "kind": "several",
      "prompt": "Look up Nina, Raj and Lee",
      "calls":
        [
          { "find_contact": { "name": "Nina" } },
          { "find_contact": { "name": "Raj" } },
          { "find_contact": { "name": "Lee" } },
        ],
    }
  - { "kind": "none", "prompt": "hello there", "calls": [] }
  - { "kind": "none", "prompt": "Great, thank you!", "calls": [] }
  - { "kind": "none", "prompt": "Who painted the Mona Lisa?", "calls": [] }
  - { "kind": "none", "prompt": "What is 7 times 8?", "calls": [] }
  - { "kind": "none", "prompt": "Explain what a stock market is", "calls": [] }
  - { "kind": "none", "prompt": "Write a haiku about Monday", "calls": [] }
  - { "kind": "none", "prompt": "Is French hard to learn?", "calls": [] }
  - { "kind": "none", "prompt": "Who are you?", "calls": [] }
  - { "kind": "none", "prompt": "Why is the sky blue?", "calls": [] }
  - { "kind": "none", "prompt": "never mind", "calls": [] }
