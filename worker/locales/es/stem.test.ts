import { expect, test } from "vitest";
import { foldedWords } from "../../knowledge/lexicon.ts";
import { search } from "./search.ts";

const stemsOf = (text: string) => new Set(foldedWords(text).map(search.stem));

test.each([
  "devolución devoluciones devolver devuelvo devolverlo devuélvemelo debolucion",
  "envío envíos enviar envían enviado envíalo embio",
  "cancelar cancela cancelación cancélalo cancelaron",
  "pago pagar pagué pagamos págalo",
  "cerrar cierran cerramos sierran",
  "recoger recojo recógelo",
  "mes meses",
])("%j have one stem", (text) => expect(stemsOf(text).size).toBe(1));

test.each(["zona son", "tarde tarda", "mes mesa", "perro pero", "regalo regar", "paquete paquetería"])(
  "%j have two",
  (text) => expect(stemsOf(text).size).toBe(2),
);
