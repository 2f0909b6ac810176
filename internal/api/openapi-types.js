// Writes openapi.json as the types that the browser's code imports from "#api": one for each
// schema and each `title`, and Routes, which says what each route takes and answers.

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const { paths, components } = JSON.parse(readFileSync(new URL("openapi.json", import.meta.url), "utf8"));

const object = (properties, required = Object.keys(properties)) => ({ type: "object", properties, required });
const shared = (kind, item) => (item.$ref ? components[kind][item.$ref.split("/").at(-1)] : item);

/** The schema of a request's or an answer's body. Whatever is not JSON is a file. */
function bodyOf({ content }) {
  if (!content) return { type: "null" };
  return content["application/json"]?.schema ?? { tsType: "Blob" };
}

/** Any value in a query may come as text, as it does from the page's own address, and null leaves it out. */
function parameter({ required, schema }) {
  return required || schema.type === "array" ? schema : { type: ["string", "number", "null"] };
}

function route({ parameters = [], requestBody, responses }, ofPath = []) {
  const inAddress = [...ofPath, ...parameters].map((p) => shared("parameters", p)).filter((p) => p.in !== "header");
  const takes = Object.fromEntries(inAddress.map((p) => [p.name, parameter(p)]));
  if (requestBody) takes.body = bodyOf(requestBody);
  takes.headers = { tsType: "Record<string, string>" };
  const required = inAddress.filter((p) => p.required).map((p) => p.name);
  const successes = Object.entries(responses).filter(([status]) => status < 300);
  const answers = successes.map(([, response]) => bodyOf(shared("responses", response)));
  return object({ takes: object(takes, required), answer: { oneOf: answers } });
}

const routes = {};
for (const [path, { parameters, ...operations }] of Object.entries(paths)) {
  for (const [method, operation] of Object.entries(operations)) {
    routes[`${method.toUpperCase()} ${path}`] = route(operation, parameters);
  }
}

// A note beside a reference would make a second type of what it refers to.
const bare = (_, value) => (value?.$ref ? { $ref: value.$ref.replace("components/schemas", "$defs") } : value);
const schema = JSON.parse(JSON.stringify({ ...object(routes), $defs: components.schemas }, bare));
const options = { additionalProperties: false, unreachableDefinitions: true, format: false };
writeFileSync(new URL("openapi.d.ts", import.meta.url), await compile(schema, "Routes", options));
