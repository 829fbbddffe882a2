import type { GateLanguage } from "../../guards/gate/language.ts";
import { DOLLARS, list, numbered, PESOS, spellings } from "../gate-lists.ts";
import { roles } from "./gate-roles.ts";

const ENDING =
  /(?<=...)(?:aciones|acion|amos|emos|imos|ando|iendo|ad[oa]s?|id[oa]s?|(?:ar|er|ir)(?:se|l[oa]s?|te|a|an|emos)?|an|en|[aeo]s?)$/;

/** Mexican Spanish for the gate. Accents are optional. */
export const gate: GateLanguage = {
  tag: "es-MX",
  // Without its accent, "sí" (yes) would be read as "si" (if).
  contractions: { sí: "claro", pa: "para" },
  roles,
  singular: (word) => word.replace(/(?<=...)(?:es|e|s)$/, ""),
  agreement: {
    plural: list(`cada, los, las, cuestan, valen, salen, costaron, estan, siguen, van, vienen, fueron, han, encuentran,
      disponibles, agotados, agotadas, agotaron, acabaron, terminaron, llegaron, llegan, llegaran, entregaron`),
    ending: /s$/,
  },
  definite: list("el, la, los, las, del, al, tu, tus, su, sus, mi, mis, nuestro, nuestra"),
  nameJoiners: list("de, con, del, en, la, sabor, marca, botella, botellas, bolsa, bolsas, presentacion, paquete"),
  dayFirst: true,
  numbers: {
    ...numbered(
      `cero, uno un una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince,
      dieciseis, diecisiete, dieciocho, diecinueve, veinte, veintiuno veintiun veintiuna, veintidos, veintitres,
      veinticuatro, veinticinco, veintiseis, veintisiete, veintiocho, veintinueve`,
      0,
      1,
    ),
    ...numbered("treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa", 30, 10),
    ...numbered(
      `cien ciento, doscientos doscientas, trescientos trescientas, cuatrocientos cuatrocientas, quinientos quinientas,
      seiscientos seiscientas, setecientos setecientas, ochocientos ochocientas, novecientos novecientas`,
      100,
      100,
    ),
    docena: 12,
    docenas: 12,
    mil: 1000,
    millon: 1_000_000,
    millones: 1_000_000,
  },
  weakNumbers: { un: 1, una: 1, uno: 1 },
  fractions: { "(medio|media)": 0.5, "(un|) cuarto (de|)": 0.25, "tres cuartos (de|)": 0.75 },
  numberJoiners: ["y", "con"],
  cents: list("centavo, centavos, centimos, ¢"),
  units: {
    kg: list("kg, kgs, kilo, kilos, kilito, kilitos, kilogramo, kilogramos"),
    g: list("g, gr, grs, gramo, gramos"),
    l: list("l, lt, lts, litro, litros"),
    ml: list("ml, mililitro, mililitros"),
    piece: list(
      "cada uno, cada una, c / u, pieza, piezas, pza, pzas, pz, unidad, unidades, botella, botellas, bolsa, bolsas, latas, paquetes",
    ),
    "%": list("%, por ciento"),
  },
  repeats: { "(una sola|solo una|una) vez": 1, "un (solo|unico)": 1, "por duplicado": 2 },
  currencies: {
    "(peso|pesos|pesitos|varos)": PESOS,
    "(pesos mexicanos|mx $|mn|m . n)": ["MXN"],
    "(dolar|dolares|dls|dlls)": DOLLARS,
    "(us $|dolares estadounidenses)": ["USD"],
    "(euro|euros)": ["EUR"],
    "(libra|libras)": ["GBP"],
    $: [...PESOS, ...DOLLARS],
  },
  months: spellings(`enero ene, febrero feb, marzo mar, abril abr, mayo may, junio jun, julio jul, agosto ago,
    septiembre setiembre sep sept, octubre oct, noviembre nov, diciembre dic`),
  weekdays: spellings("domingo, lunes, martes, miercoles, jueves, viernes, sabado"),
  ordinalEndings: ["o", "ro"],
  dateJoiners: [",", "de", "del"],
  restating: {
    stem: (word) => word.replace(ENDING, ""),
    synonyms:
      spellings(`cuesta cuestan costo cobra cobramos vale, tarda tardan toma toman demora, aceptamos acepta aceptan recibimos,
      abrimos abre abierto abierta abiertos, cerramos cierra cerrado cerrada, producto productos articulo articulos,
      envio envios entrega entregas entregamos, pago pagos pagar, devolucion devoluciones devolver`),
    free: `el la los las un una unos unas tu tus su sus nuestro nuestra nuestros nuestras este esta estos estas ese esa eso lo le les te se me nos
      es son estan estamos ser ha han hay tiene tienen tienes tenemos puede pueden puedes podemos de del a al en con por para como entre dentro y e o u
      pero que si cuando normalmente generalmente tambien actualmente favor lamentablemente desafortunadamente siento politica politicas segun
      claro todos todas cada aqui tienda`.split(/\s+/),
    completed: list("fue, fueron, ya, habia"),
    promising: list("sera, vamos, voy, recibiras, llegara"),
    pointers: list("tu, su, te, tus"),
    limits: spellings("si cuando siempre, salvo excepto, solo solamente unicamente, antes hasta, mayoria"),
    bounds: spellings(
      "despues, antes, mas mayor mayores superior superiores arriba, menos menor menores, desde partir minimo",
    ),
    concessions: ["incluso", "aun"],
    rangeJoiners: list("a, y, o"),
    contrasts: list("pero, porque, aunque, mientras, sino, ;"),
  },
};
