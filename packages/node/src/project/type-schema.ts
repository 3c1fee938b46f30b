import type { JsonSchema } from "@gerbil/core";
import { typeOf } from "@gerbil/core/internal";
import type { Node } from "oxc-parser";
import { docTypedef, withRemark } from "./doc-schema.ts";
import { constantOf } from "./expressions.ts";
import { type Field, fieldsOf, objectOf } from "./fields.ts";
import { nameOf, SourceFile } from "./source-file.ts";

const keywords: Record<string, string> = {
  TSStringKeyword: "string",
  TSTemplateLiteralType: "string",
  TSNumberKeyword: "number",
  TSBooleanKeyword: "boolean",
  TSNullKeyword: "null",
  TSObjectKeyword: "object",
};
/** As JSDoc spells them. */
const looseNames = new Map(
  Object.entries({ String: "string", Number: "number", Boolean: "boolean", Object: "object" }).concat(
    ["integer", "int"].map((name) => [name, "integer"]),
  ),
);
/** Types that refer to each other can unfold without bound. */
const maxNodes = 10_000;

/** Turns TypeScript types into JSON Schema. What it cannot express admits any value. */
export class TypeReader {
  readonly file: SourceFile;
  /** The named types that are being read, outermost first. */
  readonly #within: readonly string[];
  readonly #budget: { nodes: number };

  constructor(
    file: SourceFile,
    within: readonly string[] = [],
    budget: { nodes: number } = { nodes: maxNodes },
  ) {
    this.file = file;
    this.#within = within;
    this.#budget = budget;
  }

  /** A type that is written in a JSDoc comment. */
  readText(text: string): JsonSchema {
    const typescript = text.replaceAll(".<", "<").replace(/^[?!]|[=?]$/g, "");
    const [alias] = new SourceFile("type.ts", `type T = ${typescript}`).statements;
    return alias?.type === "TSTypeAliasDeclaration" ? this.read(alias.typeAnnotation) : {};
  }

  read(node: Node | null | undefined): JsonSchema {
    if (!node) return {};
    if (--this.#budget.nodes < 0)
      throw new Error("Its argument type is too large to read. Give it `parameters`.");
    switch (node.type) {
      case "TSTypeAnnotation":
      case "TSTypeAliasDeclaration":
      case "TSOptionalType":
        return this.read(node.typeAnnotation);
      case "TSTypeOperator":
        return node.operator === "readonly" ? this.read(node.typeAnnotation) : {};
      case "TSNamedTupleMember":
        return this.read(node.elementType);
      case "TSLiteralType":
        return listed([constantOf({ node: node.literal, file: this.file })]);
      case "TSArrayType":
        return { type: "array", items: this.read(node.elementType) };
      case "TSTupleType":
        return this.#tuple(node.elementTypes);
      case "TSUnionType":
        return union(
          node.types.filter(({ type }) => type !== "TSUndefinedKeyword").map((each) => this.read(each)),
        );
      case "TSIntersectionType":
        return intersection(node.types.map((each) => this.read(each)));
      case "TSTypeLiteral":
        return this.#members(node.members);
      case "TSInterfaceDeclaration":
        return intersection([...node.extends.map((base) => this.read(base)), this.#members(node.body.body)]);
      case "TSEnumDeclaration":
        return this.#enum(node.body.members);
      case "TSIndexedAccessType":
        return node.objectType.type === "TSTypeQuery"
          ? listed(constantOf({ node: node.objectType.exprName, file: this.file }))
          : {};
      case "TSTypeReference":
      case "TSInterfaceHeritage":
        return this.#named(
          nameOf(node.type === "TSTypeReference" ? node.typeName : node.expression) ?? "",
          (node.typeArguments?.params ?? []).map((each) => this.read(each)),
        );
      default:
        return keywords[node.type] ? { type: keywords[node.type] } : {};
    }
  }

  #named(name: string, [first = {}, second = {}]: JsonSchema[]): JsonSchema {
    const key = `${this.file.path}#${name}`;
    if (this.#within.includes(key)) return {};
    const declared = this.file.declarationOf(name, "type");
    const inner = new TypeReader(declared?.file ?? this.file, [...this.#within, key], this.#budget);
    const own = declared ? inner.read(declared.node) : docTypedef(name, inner);
    if (own) return own;
    const fields = fieldsOf(first);
    switch (name) {
      case "Array":
      case "ReadonlyArray":
        return { type: "array", items: first };
      case "Record":
        return first.enum
          ? objectOf(first.enum.map((each) => ({ name: String(each), schema: second, required: true })))
          : { type: "object", additionalProperties: second };
      case "Readonly":
      case "NonNullable":
        return first;
      case "Partial":
      case "Required":
        if (first.type !== "object") return {};
        return objectOf(
          fields.map((field) => ({ ...field, required: name === "Required" })),
          first,
        );
      case "Pick":
      case "Omit":
        if (first.type !== "object" || !second.enum) return {};
        return objectOf(
          fields.filter((field) => second.enum?.includes(field.name) === (name === "Pick")),
          first,
        );
      default:
        return looseNames.has(name) ? { type: looseNames.get(name) } : {};
    }
  }

  #members(members: readonly Node[]): JsonSchema {
    const fields = members.flatMap((member): Field[] => {
      const name = member.type === "TSPropertySignature" && !member.computed && nameOf(member.key);
      if (!name || member.type !== "TSPropertySignature") return [];
      const type = member.typeAnnotation?.typeAnnotation;
      const maybe =
        type?.type === "TSUnionType" && type.types.some((each) => each.type === "TSUndefinedKeyword");
      const schema = withRemark(this.read(type), this.file.remarkOn(member));
      return [{ name, schema, required: !member.optional && !maybe }];
    });
    const index = members.find((member) => member.type === "TSIndexSignature");
    return objectOf(fields, index && { additionalProperties: this.read(index.typeAnnotation) });
  }

  #tuple(elements: readonly Node[]): JsonSchema {
    const fixed = elements.filter(({ type }) => type !== "TSRestType");
    const rest = elements.find((element) => element.type === "TSRestType");
    const isOptional = (each: Node): boolean =>
      each.type === "TSOptionalType" || (each.type === "TSNamedTupleMember" && each.optional);
    return {
      type: "array",
      prefixItems: fixed.map((each) => this.read(each)),
      items: rest ? (this.read(rest.typeAnnotation).items ?? true) : false,
      minItems: fixed.filter((each) => !isOptional(each)).length,
    };
  }

  #enum(members: readonly (Node & { type: "TSEnumMember" })[]): JsonSchema {
    let previous: unknown = -1;
    return listed(
      members.map(({ initializer }) => {
        previous = initializer ? constantOf({ node: initializer, file: this.file }) : Number(previous) + 1;
        return previous;
      }),
    );
  }
}

function listed(values: unknown): JsonSchema {
  if (!Array.isArray(values) || values.length === 0 || values.includes(undefined)) return {};
  const [type, ...others] = new Set(values.map(typeOf));
  return { ...(others.length === 0 && { type }), enum: values };
}

function union(options: JsonSchema[]): JsonSchema {
  if (options.length < 2) return options[0] ?? {};
  if (options.some((option) => Object.keys(option).length === 0)) return {};
  return options.every((option) => option.enum)
    ? listed(options.flatMap((option) => option.enum))
    : { anyOf: options };
}

/** A part that could not be read may add any field, so it leaves the object open. */
function intersection(parts: JsonSchema[]): JsonSchema {
  const known = parts.filter((part) => Object.keys(part).length > 0);
  const scalar = known.find(({ type }) => type !== undefined && type !== "object");
  if (scalar || known.some(({ anyOf }) => anyOf)) return scalar ?? { allOf: known };
  const open = known.length < parts.length && { additionalProperties: true };
  return objectOf(known.flatMap(fieldsOf), Object.assign({}, ...known, open));
}
