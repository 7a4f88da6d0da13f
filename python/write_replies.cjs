// Prints tuppence/replies.py from the types in js/src, so that a reply is described once.
// Each object type becomes a class; a union of them becomes one class with optional keys.
const ts = require("../web/node_modules/typescript");

const modules = ["parts", "row", "tenpenny", "replies", "marks"];
const files = modules.map((name) => `${__dirname}/../js/src/${name}.ts`);
const baseUrl = `${__dirname}/../build/web`; // for real-money.d.ts
const options = { strict: true, types: [], lib: ["lib.es2022.d.ts"], baseUrl };
const program = ts.createProgram(files, options);
const checker = program.getTypeChecker();
const declarations = files.flatMap((file) => [...program.getSourceFile(file).statements]);
const roots = `RowSolution RowBatch TenpennySolution Strategy Card Table RuleScore RowView TenpennyView
  RowHint RowOpening TenpennyHint Review Coaching RowPuzzle TenpennyPuzzle Marks Coinages
  Game Model Money Opponent`;
const capital = (key) => key.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
const written = new Map();

function classOf(type, name) {
  if (written.has(name)) return name;
  written.set(name, "");
  const members = type.isUnion() ? type.types : [type];
  const keys = new Set(members.flatMap((it) => it.getProperties().map((key) => key.name)));
  const lines = [...keys].map((key) => {
    const found = members.flatMap((it) => it.getProperty(key) ?? []);
    const nodes = found.flatMap((it) => it.declarations.map((declared) => declared.type));
    const hints = new Set(nodes.map((node) => hintOf(node, name + capital(key))));
    const hint = [...hints].join(" | ").replaceAll("] | Literal[", ", ");
    const optional = found.some((it) => it.flags & ts.SymbolFlags.Optional);
    return `    ${key}: ${hint}${optional || found.length < members.length ? " | None = None" : ""}`;
  });
  written.set(name, `\n\nclass ${name}(Reply):\n${lines.join("\n")}\n`);
  return name;
}

function hintOf(node, name) {
  const type = checker.getTypeFromTypeNode(node);
  const members = type.isUnion() ? type.types : [type];
  const all = (flags) => members.every((it) => it.flags & flags);
  if (ts.isParenthesizedTypeNode(node) || ts.isNamedTupleMember(node)) return hintOf(node.type, name);
  if (ts.isArrayTypeNode(node)) return `list[${hintOf(node.elementType, name.replace(/s$/, ""))}]`;
  if (ts.isTupleTypeNode(node)) return `list[${hintOf(node.elements[0], name)}]`;
  if (/^(Amount|Fraction|Amount \| Fraction)$/.test(node.getText())) return node.getText();
  if (ts.isTypeReferenceNode(node)) {
    const [first, second] = node.typeArguments ?? [];
    name = node.typeName.getText();
    if (name === "Partial") return hintOf(first, name);
    // The only keys that are neither colours nor coins are places.
    if (name === "Record")
      return `dict[${first.getText() === "string" ? "int" : "str"}, ${hintOf(second, name)}]`;
    if (name === "Color" || name === "Pair") return "str";
    if (all(ts.TypeFlags.StringLiteral)) return aliasOf(members, name);
  }
  if (all(ts.TypeFlags.BooleanLike)) return "bool";
  if (all(ts.TypeFlags.NumberLike)) return "int";
  if (all(ts.TypeFlags.StringLiteral)) return literalOf(members);
  if (all(ts.TypeFlags.StringLike)) return "str";
  return all(ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike) ? "int | str" : classOf(type, name);
}

const literalOf = (members) => `Literal[${members.map((it) => `"${it.value}"`).join(", ")}]`;

function aliasOf(members, name) {
  written.set(name, `\n\n${name} = ${literalOf(members)}\n`);
  return name;
}

for (const name of roots.split(/\s+/)) {
  const type = checker.getTypeAtLocation(declarations.find((it) => it.name?.text === name));
  if (type.isUnion() && type.types[0].isStringLiteral()) aliasOf(type.types, name);
  else classOf(type, name);
}

console.log(`"""What the library replies; docs/requests.md explains each key.

\`make python-types\` writes this file from the types in js/src.
"""

from __future__ import annotations

from fractions import Fraction
from typing import Literal

from ._reading import Amount, Reply
${[...written.values()].join("")}`);
