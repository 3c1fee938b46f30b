# Model-labelled. These cases are for development, and are no held-out test.
tools:
  - {
      "name": "get_weather",
      "description": "Get the current weather in a city",
      "parameters":
        {
          "type": "object",
          "properties": { "city": { "type": "string", "description": "City name" } },
          "required": ["city"],
        },
    }
  - {
      "name": "my_location",
      "description": "Find the city where the user is now",
      "parameters": { "type": "object", "properties": {}, "required": [] },
    }
  - {
      "name": "find_contact",
      "description": "Look up a person's phone number",
      "parameters":
        {
          "type": "object",
          "properties": { "name": { "type": "string", "description": "The person's name" } },
          "required": ["name"],
        },
    }
  - {
      "name": "dial",
      "description": "Dial a phone number",
      "parameters":
        {
          "type": "object",
          "properties": { "number": { "type": "string", "description": "The phone number" } },
          "required": ["number"],
        },
    }
  - {
      "name": "last_order",
      "description": "Get the id of the user's last order",
      "parameters": { "type": "object", "properties": {}, "required": [] },
    }
  - {
      "name": "track_order",
      "description": "Track an order by its id",
      "parameters":
        {
          "type": "object",
          "properties": { "id": { "type": "string", "description": "The order id" } },
          "required": ["id"],
        },
    }
  - {
      "name": "convert_currency",
      "description": "Convert money between currencies",
      "parameters":
        {
          "type": "object",
          "properties":
            {
              "amount": { "type": "number", "description": "Amount to convert" },
              "from": { "type": "string", "enum": ["USD", "EUR", "GBP"] },
              "to": { "type": "string", "enum": ["USD", "EUR", "GBP"] },
            },
          "required": ["amount", "from", "to"],
        },
    }
  - {
      "name": "get_price",
      "description": "Get the price of a product",
      "parameters":
        {
          "type": "object",
          "properties": { "product": { "type": "string", "description": "Product name" } },
          "required": ["product"],
        },
    }
cases:
  - {
      "kind": "follow-up",
      "prompt":
        [
          { "role": "user", "content": "What's the weather in Paris?" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "get_weather", "args": { "city": "Paris" } }],
          },
          { "role": "tool", "callId": "1", "content": "rain" },
          { "role": "assistant", "content": "It is raining in Paris." },
          { "role": "user", "content": "and in Rome?" },
        ],
      "calls": [{ "get_weather": { "city": "Rome" } }],
    }
  - {
      "kind": "follow-up",
      "prompt":
        [
          { "role": "user", "content": "What's the weather in Paris?" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "get_weather", "args": { "city": "Paris" } }],
          },
          { "role": "tool", "callId": "1", "content": "rain" },
          { "role": "assistant", "content": "It is raining in Paris." },
          { "role": "user", "content": "What about New York?" },
        ],
      "calls": [{ "get_weather": { "city": "New York" } }],
    }
  - {
      "kind": "follow-up",
      "prompt":
        [
          { "role": "user", "content": "What's the weather in Paris?" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "get_weather", "args": { "city": "Paris" } }],
          },
          { "role": "tool", "callId": "1", "content": "rain" },
          { "role": "assistant", "content": "It is raining in Paris." },
          { "role": "user", "content": "Oslo?" },
        ],
      "calls": [{ "get_weather": { "city": "Oslo" } }],
    }
  - {
      "kind": "follow-up",
      "prompt":
        [
          { "role": "user", "content": "What's the weather in Paris?" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "get_weather", "args": { "city": "Paris" } }],
          },
          { "role": "tool", "callId": "1", "content": "rain" },
          { "role": "assistant", "content": "It is raining in Paris." },
          { "role": "user", "content": "and berlin" },
        ],
      "calls": [{ "get_weather": { "city": "Berlin" } }],
    }
  - {
      "kind": "follow-up",
      "prompt":
        [
          { "role": "user", "content": "Convert 40 USD to EUR" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls":
              [
                {
                  "id": "1",
                  "name": "convert_currency",
                  "args": { "amount": 40, "from": "USD", "to": "EUR" },
                },
              ],
          },
          { "role": "tool", "callId": "1", "content": "37" },
          { "role": "assistant", "content": "That is 37 EUR." },
          { "role": "user", "content": "and 90?" },
        ],
      "calls": [{ "convert_currency": { "amount": 90, "from": "USD", "to": "EUR" } }],
    }
  - {
      "kind": "follow-up",
      "prompt":
        [
          { "role": "user", "content": "Convert 40 USD to EUR" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls":
              [
                {
                  "id": "1",
                  "name": "convert_currency",
                  "args": { "amount": 40, "from": "USD", "to": "EUR" },
                },
              ],
          },
          { "role": "tool", "callId": "1", "content": "37" },
          { "role": "assistant", "content": "That is 37 EUR." },
          { "role": "user", "content": "and to GBP?" },
        ],
      "calls": [{ "convert_currency": { "amount": 40, "from": "USD", "to": "GBP" } }],
    }
  - {
      "kind": "follow-up",
      "prompt":
        [
          { "role": "user", "content": "How much is the kettle?" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "get_price", "args": { "product": "kettle" } }],
          },
          { "role": "tool", "callId": "1", "content": "25 USD" },
          { "role": "assistant", "content": "It costs 25 USD." },
          { "role": "user", "content": "And the toaster?" },
        ],
      "calls": [{ "get_price": { "product": "toaster" } }],
    }
  - {
      "kind": "follow-up",
      "prompt":
        [
          { "role": "user", "content": "Look up Ada's number" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "find_contact", "args": { "name": "Ada" } }],
          },
          { "role": "tool", "callId": "1", "content": "555-0101" },
          { "role": "assistant", "content": "It is 555-0101." },
          { "role": "user", "content": "Now Grace" },
        ],
      "calls": [{ "find_contact": { "name": "Grace" } }],
    }
  - {
      "kind": "follow-up",
      "prompt":
        [
          { "role": "user", "content": "What's the weather in Paris?" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "get_weather", "args": { "city": "Paris" } }],
          },
          { "role": "tool", "callId": "1", "content": "rain" },
          { "role": "assistant", "content": "It is raining in Paris." },
          { "role": "user", "content": "Thanks!" },
        ],
      "calls": [],
    }
  - {
      "kind": "follow-up",
      "prompt":
        [
          { "role": "user", "content": "What's the weather in Paris?" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "get_weather", "args": { "city": "Paris" } }],
          },
          { "role": "tool", "callId": "1", "content": "rain" },
          { "role": "assistant", "content": "It is raining in Paris." },
          { "role": "user", "content": "Who wrote Ulysses?" },
        ],
      "calls": [],
    }
  - {
      "kind": "follow-up",
      "prompt":
        [
          { "role": "user", "content": "How much is the kettle?" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "get_price", "args": { "product": "kettle" } }],
          },
          { "role": "tool", "callId": "1", "content": "25 USD" },
          { "role": "assistant", "content": "It costs 25 USD." },
          { "role": "user", "content": "ok great" },
        ],
      "calls": [],
    }
  - {
      "kind": "follow-up",
      "prompt":
        [
          { "role": "user", "content": "What's the weather in Paris?" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "get_weather", "args": { "city": "Paris" } }],
          },
          { "role": "tool", "callId": "1", "content": "rain" },
          { "role": "assistant", "content": "It is raining in Paris." },
          { "role": "user", "content": "Track order A17" },
        ],
      "calls": [{ "track_order": { "id": "A17" } }],
    }
  - {
      "kind": "chain, first call",
      "prompt": "Find my location, then get the weather there",
      "calls": [{ "my_location": {} }],
    }
  - {
      "kind": "chain, second call",
      "prompt":
        [
          { "role": "user", "content": "Find my location, then get the weather there" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "my_location", "args": {} }],
          },
          { "role": "tool", "callId": "1", "content": '{"city":"Tartu"}' },
        ],
      "calls": [{ "get_weather": { "city": "Tartu" } }],
    }
  - {
      "kind": "chain, first call",
      "prompt": "What's the weather at my location?",
      "calls": [{ "my_location": {} }],
    }
  - {
      "kind": "chain, second call",
      "prompt":
        [
          { "role": "user", "content": "What's the weather at my location?" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "my_location", "args": {} }],
          },
          { "role": "tool", "callId": "1", "content": "Lyon" },
        ],
      "calls": [{ "get_weather": { "city": "Lyon" } }],
    }
  - {
      "kind": "chain, first call",
      "prompt": "Look up Ben and dial his number",
      "calls": [{ "find_contact": { "name": "Ben" } }],
    }
  - {
      "kind": "chain, second call",
      "prompt":
        [
          { "role": "user", "content": "Look up Ben and dial his number" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "find_contact", "args": { "name": "Ben" } }],
          },
          { "role": "tool", "callId": "1", "content": '{"phone":"555-0177"}' },
        ],
      "calls": [{ "dial": { "number": "555-0177" } }],
    }
  - {
      "kind": "chain, first call",
      "prompt": "Dial Maria",
      "calls": [{ "find_contact": { "name": "Maria" } }],
    }
  - {
      "kind": "chain, second call",
      "prompt":
        [
          { "role": "user", "content": "Dial Maria" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "find_contact", "args": { "name": "Maria" } }],
          },
          { "role": "tool", "callId": "1", "content": "555-0123" },
        ],
      "calls": [{ "dial": { "number": "555-0123" } }],
    }
  - {
      "kind": "chain, first call",
      "prompt": "Get my last order and track it",
      "calls": [{ "last_order": {} }],
    }
  - {
      "kind": "chain, second call",
      "prompt":
        [
          { "role": "user", "content": "Get my last order and track it" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "last_order", "args": {} }],
          },
          { "role": "tool", "callId": "1", "content": '{"id":"K9921"}' },
        ],
      "calls": [{ "track_order": { "id": "K9921" } }],
    }
  - {
      "kind": "chain, first call",
      "prompt": "Get the price of the lamp and convert it to EUR",
      "calls": [{ "get_price": { "product": "lamp" } }],
    }
  - {
      "kind": "chain, second call",
      "prompt":
        [
          { "role": "user", "content": "Get the price of the lamp and convert it to EUR" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "get_price", "args": { "product": "lamp" } }],
          },
          { "role": "tool", "callId": "1", "content": "60 USD" },
        ],
      "calls": [{ "convert_currency": { "amount": 60, "from": "USD", "to": "EUR" } }],
    }
  - {
      "kind": "answer after a result",
      "prompt":
        [
          { "role": "user", "content": "What's the weather in Paris?" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "get_weather", "args": { "city": "Paris" } }],
          },
          { "role": "tool", "callId": "1", "content": "rain" },
        ],
      "calls": [],
    }
  - {
      "kind": "answer after a result",
      "prompt":
        [
          { "role": "user", "content": "Convert 40 USD to EUR" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls":
              [
                {
                  "id": "1",
                  "name": "convert_currency",
                  "args": { "amount": 40, "from": "USD", "to": "EUR" },
                },
              ],
          },
          { "role": "tool", "callId": "1", "content": "37" },
        ],
      "calls": [],
    }
  - {
      "kind": "answer after a result",
      "prompt":
        [
          { "role": "user", "content": "How much is the kettle?" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "get_price", "args": { "product": "kettle" } }],
          },
          { "role": "tool", "callId": "1", "content": "25 USD" },
        ],
      "calls": [],
    }
  - {
      "kind": "answer after a result",
      "prompt":
        [
          { "role": "user", "content": "Look up Ada's number" },
          {
            "role": "assistant",
            "content": "",
            "toolCalls": [{ "id": "1", "name": "find_contact", "args": { "name": "Ada" } }],
          },
          { "role": "tool", "callId": "1", "content": "555-0101" },
        ],
      "calls": [],
    }
