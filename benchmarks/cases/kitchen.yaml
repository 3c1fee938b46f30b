# Model-labelled. These cases are for development, and are no held-out test.
tools:
  - {
      "name": "get_recipe",
      "description": "Find a recipe for a dish",
      "parameters":
        {
          "type": "object",
          "properties": { "dish": { "type": "string", "description": "Name of the dish" } },
          "required": ["dish"],
        },
    }
  - {
      "name": "log_water",
      "description": "Record how much water the user drank",
      "parameters":
        {
          "type": "object",
          "properties": { "millilitres": { "type": "integer", "description": "Amount in millilitres" } },
          "required": ["millilitres"],
        },
    }
  - {
      "name": "step_count",
      "description": "Get today's step count",
      "parameters": { "type": "object", "properties": {}, "required": [] },
    }
  - {
      "name": "call_contact",
      "description": "Phone someone",
      "parameters":
        {
          "type": "object",
          "properties": { "name": { "type": "string", "description": "Who to call" } },
          "required": ["name"],
        },
    }
  - {
      "name": "set_fan",
      "description": "Set the fan speed",
      "parameters":
        {
          "type": "object",
          "properties":
            { "speed": { "type": "string", "enum": ["off", "low", "high"], "description": "The speed" } },
          "required": ["speed"],
        },
    }
  - {
      "name": "next_bus",
      "description": "Get the next departure of a bus line",
      "parameters":
        {
          "type": "object",
          "properties": { "line": { "type": "integer", "description": "The line number" } },
          "required": ["line"],
        },
    }
  - {
      "name": "set_reminder",
      "description": "Set a reminder",
      "parameters":
        {
          "type": "object",
          "properties":
            {
              "text": { "type": "string", "description": "What to be reminded of" },
              "minutes": { "type": "integer", "description": "Minutes from now" },
            },
          "required": ["text", "minutes"],
        },
    }
cases:
  - {
      "kind": "plain",
      "prompt": "Find a recipe for lasagne",
      "calls": [{ "get_recipe": { "dish": "lasagne" } }],
    }
  - { "kind": "plain", "prompt": "recipe pad thai", "calls": [{ "get_recipe": { "dish": "pad thai" } }] }
  - { "kind": "plain", "prompt": "Log 300 ml of water", "calls": [{ "log_water": { "millilitres": 300 } }] }
  - { "kind": "plain", "prompt": "What's my step count?", "calls": [{ "step_count": {} }] }
  - { "kind": "plain", "prompt": "Call Yusuf", "calls": [{ "call_contact": { "name": "Yusuf" } }] }
  - {
      "kind": "plain",
      "prompt": "Please phone Anna Berg",
      "calls": [{ "call_contact": { "name": "Anna Berg" } }],
    }
  - { "kind": "plain", "prompt": "Set the fan to high", "calls": [{ "set_fan": { "speed": "high" } }] }
  - { "kind": "plain", "prompt": "Turn the fan off", "calls": [{ "set_fan": { "speed": "off" } }] }
  - { "kind": "plain", "prompt": "When is the next bus 42?", "calls": [{ "next_bus": { "line": 42 } }] }
  - {
      "kind": "plain",
      "prompt": "Remind me to stretch in 20 minutes",
      "calls": [{ "set_reminder": { "text": "stretch", "minutes": 20 } }],
    }
  - {
      "kind": "other words",
      "prompt": "How do I make pancakes?",
      "calls": [{ "get_recipe": { "dish": "pancakes" } }],
    }
  - {
      "kind": "other words",
      "prompt": "I fancy cooking goulash tonight",
      "calls": [{ "get_recipe": { "dish": "goulash" } }],
    }
  - {
      "kind": "other words",
      "prompt": "I just drank 250 ml",
      "calls": [{ "log_water": { "millilitres": 250 } }],
    }
  - { "kind": "other words", "prompt": "How far have I walked today?", "calls": [{ "step_count": {} }] }
  - {
      "kind": "other words",
      "prompt": "Get Dad on the line",
      "calls": [{ "call_contact": { "name": "Dad" } }],
    }
  - {
      "kind": "other words",
      "prompt": "Give Lucia a ring",
      "calls": [{ "call_contact": { "name": "Lucia" } }],
    }
  - { "kind": "other words", "prompt": "A low breeze, please", "calls": [{ "set_fan": { "speed": "low" } }] }
  - {
      "kind": "other words",
      "prompt": "When does the number 7 leave?",
      "calls": [{ "next_bus": { "line": 7 } }],
    }
  - {
      "kind": "other words",
      "prompt": "In an hour, nudge me to feed the cat",
      "calls": [{ "set_reminder": { "text": "feed the cat", "minutes": 60 } }],
    }
  - {
      "kind": "other words",
      "prompt": "Rezept für Bratwurst",
      "calls": [{ "get_recipe": { "dish": "Bratwurst" } }],
    }
  - {
      "kind": "several",
      "prompt": "Call Omar and Pia",
      "calls": [{ "call_contact": { "name": "Omar" } }, { "call_contact": { "name": "Pia" } }],
    }
  - {
      "kind": "several",
      "prompt": "When are the next buses on lines 3 and 18?",
      "calls": [{ "next_bus": { "line": 3 } }, { "next_bus": { "line": 18 } }],
    }
  - {
      "kind": "several",
      "prompt": "Log 500 ml of water and show my steps",
      "calls": [{ "log_water": { "millilitres": 500 } }, { "step_count": {} }],
    }
  - {
      "kind": "several",
      "prompt": "Set the fan to low, then find a recipe for risotto",
      "calls": [{ "set_fan": { "speed": "low" } }, { "get_recipe": { "dish": "risotto" } }],
    }
  - { "kind": "none", "prompt": "hiya", "calls": [] }
  - { "kind": "none", "prompt": "Perfect, thank you", "calls": [] }
  - { "kind": "none", "prompt": "Who composed the Four Seasons?", "calls": [] }
  - { "kind": "none", "prompt": "Tell me a pun", "calls": [] }
  - { "kind": "none", "prompt": "What is the longest river in Africa?", "calls": [] }
  - { "kind": "none", "prompt": "Write a short verse about a bus", "calls": [] }
  - { "kind": "none", "prompt": "Why is water wet?", "calls": [] }
  - { "kind": "none", "prompt": "What do you know how to do?", "calls": [] }
