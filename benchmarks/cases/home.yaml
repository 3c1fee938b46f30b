# Model-labelled. These cases are for development, and are no held-out test.
tools:
  - {
      "name": "play_music",
      "description": "Play a song or an artist",
      "parameters":
        {
          "type": "object",
          "properties": { "query": { "type": "string", "description": "Song or artist" } },
          "required": ["query"],
        },
    }
  - {
      "name": "pause_music",
      "description": "Pause the music",
      "parameters": { "type": "object", "properties": {}, "required": [] },
    }
  - {
      "name": "set_volume",
      "description": "Set the speaker volume",
      "parameters":
        {
          "type": "object",
          "properties": { "level": { "type": "integer", "description": "From 0 to 100" } },
          "required": ["level"],
        },
    }
  - {
      "name": "set_thermostat",
      "description": "Set the temperature of the heating",
      "parameters":
        {
          "type": "object",
          "properties": { "degrees": { "type": "number", "description": "Degrees Celsius" } },
          "required": ["degrees"],
        },
    }
  - {
      "name": "lock_door",
      "description": "Lock or unlock a door",
      "parameters":
        {
          "type": "object",
          "properties":
            {
              "door": { "type": "string", "enum": ["front", "back", "garage"], "description": "Which door" },
              "locked": { "type": "boolean", "description": "True to lock" },
            },
          "required": ["door", "locked"],
        },
    }
  - {
      "name": "add_to_shopping_list",
      "description": "Add an item to the shopping list",
      "parameters":
        {
          "type": "object",
          "properties":
            {
              "item": { "type": "string", "description": "What to buy" },
              "quantity": { "type": "integer", "description": "How many" },
            },
          "required": ["item"],
        },
    }
  - {
      "name": "set_alarm",
      "description": "Set an alarm clock",
      "parameters":
        {
          "type": "object",
          "properties": { "hour": { "type": "integer", "description": "Hour of the day, 0 to 23" } },
          "required": ["hour"],
        },
    }
cases:
  - {
      "kind": "plain",
      "prompt": "Play Bohemian Rhapsody",
      "calls": [{ "play_music": { "query": "Bohemian Rhapsody" } }],
    }
  - {
      "kind": "plain",
      "prompt": "play some miles davis",
      "calls": [{ "play_music": { "query": "miles davis" } }],
    }
  - { "kind": "plain", "prompt": "Pause the music", "calls": [{ "pause_music": {} }] }
  - { "kind": "plain", "prompt": "Set the volume to 35", "calls": [{ "set_volume": { "level": 35 } }] }
  - {
      "kind": "plain",
      "prompt": "Set the thermostat to 21.5 degrees",
      "calls": [{ "set_thermostat": { "degrees": 21.5 } }],
    }
  - {
      "kind": "plain",
      "prompt": "Lock the front door",
      "calls": [{ "lock_door": { "door": "front", "locked": true } }],
    }
  - {
      "kind": "plain",
      "prompt": "Unlock the garage",
      "calls": [{ "lock_door": { "door": "garage", "locked": false } }],
    }
  - {
      "kind": "plain",
      "prompt": "Add oat milk to the shopping list",
      "calls": [{ "add_to_shopping_list": { "item": "oat milk", "quantity": ["", 1] } }],
    }
  - {
      "kind": "plain",
      "prompt": "Add 6 eggs to my shopping list",
      "calls": [{ "add_to_shopping_list": { "item": "eggs", "quantity": 6 } }],
    }
  - { "kind": "plain", "prompt": "Set an alarm for 7", "calls": [{ "set_alarm": { "hour": 7 } }] }
  - {
      "kind": "other words",
      "prompt": "I want to hear Nina Simone",
      "calls": [{ "play_music": { "query": "Nina Simone" } }],
    }
  - {
      "kind": "other words",
      "prompt": "Put on Abbey Road",
      "calls": [{ "play_music": { "query": "Abbey Road" } }],
    }
  - { "kind": "other words", "prompt": "Stop the song", "calls": [{ "pause_music": {} }] }
  - { "kind": "other words", "prompt": "Turn it up to eighty", "calls": [{ "set_volume": { "level": 80 } }] }
  - {
      "kind": "other words",
      "prompt": "I'm cold, make it 23 in here",
      "calls": [{ "set_thermostat": { "degrees": 23 } }],
    }
  - {
      "kind": "other words",
      "prompt": "Secure the back entrance",
      "calls": [{ "lock_door": { "door": "back", "locked": true } }],
    }
  - {
      "kind": "other words",
      "prompt": "We're out of coffee",
      "calls": [{ "add_to_shopping_list": { "item": "coffee", "quantity": ["", 1] } }],
    }
  - {
      "kind": "other words",
      "prompt": "I need to buy batteries",
      "calls": [{ "add_to_shopping_list": { "item": "batteries", "quantity": ["", 1] } }],
    }
  - { "kind": "other words", "prompt": "Wake me at six", "calls": [{ "set_alarm": { "hour": 6 } }] }
  - { "kind": "other words", "prompt": "Pon el volumen a 20", "calls": [{ "set_volume": { "level": 20 } }] }
  - {
      "kind": "several",
      "prompt": "Lock the front and the back door",
      "calls":
        [
          { "lock_door": { "door": "front", "locked": true } },
          { "lock_door": { "door": "back", "locked": true } },
        ],
    }
  - {
      "kind": "several",
      "prompt": "Play Adele and set the volume to 50",
      "calls": [{ "play_music": { "query": "Adele" } }, { "set_volume": { "level": 50 } }],
    }
  - {
      "kind": "several",
      "prompt": "Add bread and butter to the shopping list",
      "calls":
        [
          { "add_to_shopping_list": { "item": "bread", "quantity": ["", 1] } },
          { "add_to_shopping_list": { "item": "butter", "quantity": ["", 1] } },
        ],
    }
  - {
      "kind": "several",
      "prompt": "Pause the music, lock the garage and set an alarm for 8",
      "calls":
        [
          { "pause_music": {} },
          { "lock_door": { "door": "garage", "locked": true } },
          { "set_alarm": { "hour": 8 } },
        ],
    }
  - {
      "kind": "several",
      "prompt": "Make it 18 degrees and wake me at 5",
      "calls": [{ "set_thermostat": { "degrees": 18 } }, { "set_alarm": { "hour": 5 } }],
    }
  - { "kind": "none", "prompt": "Good evening", "calls": [] }
  - { "kind": "none", "prompt": "ok cool", "calls": [] }
  - { "kind": "none", "prompt": "Who invented the piano?", "calls": [] }
  - { "kind": "none", "prompt": "What is the boiling point of water?", "calls": [] }
  - { "kind": "none", "prompt": "Tell me a story about a door", "calls": [] }
  - { "kind": "none", "prompt": "How does a thermostat work?", "calls": [] }
  - { "kind": "none", "prompt": "How are you today?", "calls": [] }
  - { "kind": "none", "prompt": "What is the volume of the Earth?", "calls": [] }
  - { "kind": "none", "prompt": "Give me a fun fact", "calls": [] }
  - { "kind": "none", "prompt": "Bye!", "calls": [] }
