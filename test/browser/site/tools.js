import * as tools from "@gerbil/tools";

Object.assign(window, { tools });
