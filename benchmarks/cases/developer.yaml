# Model-labelled. These cases are for development, and are no held-out test.
tools:
  - {
      "name": "read_file",
      "description": "Read a text file",
      "parameters":
        {
          "type": "object",
          "properties": { "path": { "type": "string", "description": "Path of the file" } },
          "required": ["path"],
        },
    }
  - {
      "name": "list_files",
      "description": "List the files in a folder",
      "parameters":
        { "type": "object", "properties": { "folder": { "type": "string" } }, "required": ["folder"] },
    }
  - {
      "name": "run_tests",
      "description": "Run the project's tests",
      "parameters": { "type": "object", "properties": {}, "required": [] },
    }
  - {
      "name": "create_issue",
      "description": "Open an issue in the bug tracker",
      "parameters":
        {
          "type": "object",
          "properties":
            {
              "title": { "type": "string", "description": "A short summary" },
              "priority": { "type": "string", "enum": ["low", "high"] },
            },
          "required": ["title"],
        },
    }
  - {
      "name": "restart_service",
      "description": "Restart a service",
      "parameters":
        {
          "type": "object",
          "properties": { "service": { "type": "string", "enum": ["web", "database", "cache"] } },
          "required": ["service"],
        },
    }
  - {
      "name": "add",
      "description": "Add two numbers",
      "parameters":
        {
          "type": "object",
          "properties": { "a": { "type": "number" }, "b": { "type": "number" } },
          "required": ["a", "b"],
        },
    }
  - {
      "name": "roll_dice",
      "description": "Roll a die",
      "parameters":
        {
          "type": "object",
          "properties": { "sides": { "type": "integer", "description": "Number of sides" } },
          "required": [],
        },
    }
  - {
      "name": "get_time",
      "description": "Get the current date and time",
      "parameters": { "type": "object", "properties": {}, "required": [] },
    }
cases:
  - { "kind": "plain", "prompt": "Read src/main.rs", "calls": [{ "read_file": { "path": "src/main.rs" } }] }
  - { "kind": "plain", "prompt": "List the files in docs", "calls": [{ "list_files": { "folder": "docs" } }] }
  - { "kind": "plain", "prompt": "Run the tests", "calls": [{ "run_tests": {} }] }
  - {
      "kind": "plain",
      "prompt": "Create an issue titled 'Login page is blank'",
      "calls": [{ "create_issue": { "title": "Login page is blank" } }],
    }
  - {
      "kind": "plain",
      "prompt": 'Open a high priority issue: "Disk is full"',
      "calls": [{ "create_issue": { "title": "Disk is full", "priority": "high" } }],
    }
  - {
      "kind": "plain",
      "prompt": "Restart the database",
      "calls": [{ "restart_service": { "service": "database" } }],
    }
  - { "kind": "plain", "prompt": "Add 17 and 25", "calls": [{ "add": { "a": 17, "b": 25 } }] }
  - { "kind": "plain", "prompt": "Roll a 20-sided die", "calls": [{ "roll_dice": { "sides": 20 } }] }
  - { "kind": "plain", "prompt": "roll a die", "calls": [{ "roll_dice": { "sides": ["", 6] } }] }
  - { "kind": "plain", "prompt": "What time is it?", "calls": [{ "get_time": {} }] }
  - {
      "kind": "other words",
      "prompt": "What does notes.txt say?",
      "calls": [{ "read_file": { "path": "notes.txt" } }],
    }
  - {
      "kind": "other words",
      "prompt": "What's inside the /var/log directory?",
      "calls": [{ "list_files": { "folder": "/var/log" } }],
    }
  - { "kind": "other words", "prompt": "Is the test suite passing?", "calls": [{ "run_tests": {} }] }
  - {
      "kind": "other words",
      "prompt": "File a bug: search crashes on empty input",
      "calls": [{ "create_issue": { "title": "search crashes on empty input" } }],
    }
  - {
      "kind": "other words",
      "prompt": "The cache is stuck, reboot it",
      "calls": [{ "restart_service": { "service": "cache" } }],
    }
  - {
      "kind": "other words",
      "prompt": "What is 1200 plus 34.5?",
      "calls": [{ "add": { "a": 1200, "b": 34.5 } }],
    }
  - { "kind": "other words", "prompt": "sum of 3 and 9", "calls": [{ "add": { "a": 3, "b": 9 } }] }
  - {
      "kind": "other words",
      "prompt": "Throw the dice for me",
      "calls": [{ "roll_dice": { "sides": ["", 6] } }],
    }
  - { "kind": "other words", "prompt": "What day is it today?", "calls": [{ "get_time": {} }] }
  - {
      "kind": "other words",
      "prompt": "show me package.json",
      "calls": [{ "read_file": { "path": "package.json" } }],
    }
  - {
      "kind": "several",
      "prompt": "Read a.txt and b.txt",
      "calls": [{ "read_file": { "path": "a.txt" } }, { "read_file": { "path": "b.txt" } }],
    }
  - {
      "kind": "several",
      "prompt": "Restart web and cache",
      "calls": [{ "restart_service": { "service": "web" } }, { "restart_service": { "service": "cache" } }],
    }
  - {
      "kind": "several",
      "prompt": "Run the tests, then restart the web service",
      "calls": [{ "run_tests": {} }, { "restart_service": { "service": "web" } }],
    }
  - {
      "kind": "several",
      "prompt": "Tell me the time and roll a die",
      "calls": [{ "get_time": {} }, { "roll_dice": { "sides": ["", 6] } }],
    }
  - {
      "kind": "several",
      "prompt": "List the files in lib and read README.md",
      "calls": [{ "list_files": { "folder": "lib" } }, { "read_file": { "path": "README.md" } }],
    }
  - { "kind": "none", "prompt": "hi!", "calls": [] }
  - { "kind": "none", "prompt": "Thanks a lot", "calls": [] }
  - { "kind": "none", "prompt": "What is a database?", "calls": [] }
  - { "kind": "none", "prompt": "Who created Python?", "calls": [] }
  - { "kind": "none", "prompt": "Tell me a joke about programmers", "calls": [] }
  - { "kind": "none", "prompt": "Why should I write tests?", "calls": [] }
  - { "kind": "none", "prompt": "How old is the universe?", "calls": [] }
  - { "kind": "none", "prompt": "Write a short poem about time", "calls": [] }
  - { "kind": "none", "prompt": "help", "calls": [] }
  - { "kind": "none", "prompt": "Where is Mount Everest?", "calls": [] }
