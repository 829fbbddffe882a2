import { expect, test } from "vitest";
import { llamaText } from "../testing/llama-source.ts";
import { STRUCTS } from "./structs.ts";

const headers = (llamaText("include/llama.h") + llamaText("ggml/include/ggml.h")).replace(/\/\/.*/g, "");

function declared(name) {
  const [, body] = new RegExp(`struct ${name} \\{([^}]+)\\}`).exec(headers);
  return [...body.matchAll(/([\w\s*]+?)(\w+)(\[GGML_MAX_N_THREADS\])?;/g)].map(([, type, field, isArray]) => {
    if (/\*|callback/.test(type)) return [field, "void *"];
    const threads = /define GGML_MAX_N_THREADS\s+(\d+)/.exec(headers)[1];
    return [field, type.includes("enum") ? "int" : type.trim() + (isArray ? ` [${threads}]` : "")];
  });
}

test.each(Object.entries(STRUCTS))("%s is laid out as in the bundled llama.cpp", (name, fields) => {
  expect(Object.entries(fields)).toEqual(declared(name));
});
