import { counting, type Vocabulary } from "./vocabulary.ts";

/** A verb with the pronouns that Spanish joins to it: "divide", "dividelo", "sumale". */
const withPronouns = (verbs: string) =>
  verbs
    .split(" ")
    .flatMap((verb) => ["", "lo", "la", "le", "los", "me", "selo"].map((pronoun) => verb + pronoun))
    .join(", ");

const RAISES = "(?:sub(?:e|es|o|ir)|(?:aument|increment)(?:a|as|o|ar))";
const LOWERS = "(?:(?:re)?baj(?:a|as|o|ar)|reduce|disminuye)";

/** "Súbele 5 a 80" adds to 80, but "sube 5 a 80" takes 5 up to 80, unless the 5 is a percentage. */
const byThenTo = (verb: string, plain: string): [RegExp, string][] => [
  [new RegExp(String.raw`\b(?:le ${verb}|${verb}le) (?=(?:un |el )?\$?[\d.,]+(?: [a-z]+s)? al? )`, "g"), `${plain} `],
  [
    new RegExp(
      String.raw`\b${verb}(?:le)? (?:en )?(?:un |el )?(\S+ ?(?:%|por ciento)) al? (?!cuanto)((?:[^,;?! ]|,(?=\d))+)(?=$|[,;?!]| y | pesos| euros| dolares)`,
      "g",
    ),
    `${plain === "suma" ? "aumenta" : "reduce"} $2 en $1`,
  ],
];

export const SPANISH: Vocabulary = {
  symbols: {
    "+": "mas, sumado a",
    up: "aumentado en, incrementado en, aumentado, incrementado",
    "-": "menos",
    down: "reducido en, disminuido en, rebajado en, reducido, disminuido, rebajado",
    "*": "multiplicado por, veces",
    por: "por",
    "/": "dividido, dividido por, dividido entre, dividido en, dividida entre, dividida por, partido por, repartido entre",
    over: "sobre",
    among: "entre",
    "^": "elevado a, elevado al, elevado a la potencia, elevado a la potencia de, a la potencia, a la potencia de",
    power: "potencia",
    mod: "mod, modulo",
    remainder: "residuo, residuo de, resto de",
    "%": "por ciento, porciento",
    "!": "factorial",
    "°": "grados",
    squared: "al cuadrado, elevado al cuadrado",
    cubed: "al cubo, elevado al cubo",
    square: "cuadrado",
    cube: "cubo",
    root: "raiz",
    base: "base",
    dozen: "docena, docenas",
    fits: "cabe en",
    double: `doble, ${withPronouns("duplica duplicar dobla")}`,
    triple: `triple, ${withPronouns("triplica triplicar")}`,
    add: `total de, sumas, sumo, sumamos, ${withPronouns("suma sumar agrega agregar anade anadir")}`,
    subtract: `restas, resto, restamos, quitas, quito, ${withPronouns("resta restar quita quitar descuenta")}`,
    subtracted: "menos que, restado de, restado a",
    more: "mas que",
    multiply: `producto, multiplicas, multiplicamos, multiplico, ${withPronouns("multiplica multiplicar")}`,
    divide: `cociente, divides, divido, dividimos, repartimos, ${withPronouns("divide dividir reparte repartir parte")}`,
    difference: "diferencia entre, diferencia de",
    raise: withPronouns("eleva elevar"),
    increase: withPronouns("aumenta aumentar incrementa incrementar sube subir"),
    decrease: withPronouns("reduce reducir disminuye disminuir baja bajar rebajar"),
    round: `redondeado, ${withPronouns("redondea redondear")}`,
    places: "decimales, decimal",
    whole: "entero, entero mas cercano",
    tip: "propina, iva, impuesto, impuestos",
    off: "descuento, rebaja",
    share: "que porcentaje, que por ciento, que tanto por ciento, que %, en porcentaje, como porcentaje",
    change: "cambio porcentual, aumento porcentual, variacion porcentual, porcentaje de aumento",
    drop: "disminucion porcentual",
    whose: "de que, de que numero, de cuanto",
    that: "eso, esto, resultado, ese resultado, el resultado, ese numero, lo anterior, el resultado anterior",
    of: "de, del",
    and: "y",
    to: "a, al",
    into: "en",
    on: "para",
    with: "con, y tiene, tiene",
    is: "es, son, da, dan, igual, igual a, es igual a, equivale, equivale a, representa, seria, serian, sera, =",
    ";": "luego, todo, y luego, despues, y despues, ahora, entonces, a cuanto, al final, finalmente, tambien, cuanto, cuantos, cual, que, si",
    _: `el, la, los, las, lo, le, un, una, por favor, porfa, me, nos, puedes, podrias, dime, decir, dices, dame, sabes,
      quiero, necesito, saber, ayudame con, hola, oye, gracias, ok, primero, empieza con, toma, tengo, haz, resuelve,
      ${withPronouns("calcula calcular saca sacar")}, el resultado de, valor de, numero, numeros, en total, total, cuenta,
      cuenta de, cena, cena de, precio, precio de, precio final, cuesta, vale, fue, fue de, es de, queda, quedan, pago,
      paga, pagamos, dejo, debo, dejar, toca, a cada uno, cada uno, cada quien, por persona, partes iguales,
      en partes iguales, por igual, exactamente, otra vez`,
  },
  functions: {
    sqrt: "raiz cuadrada",
    cbrt: "raiz cubica",
    abs: "valor absoluto",
    ln: "logaritmo natural",
    log: "logaritmo",
    sin: "seno, sen",
    cos: "coseno",
    tan: "tangente",
  },
  listFunctions: {
    mean: "promedio, media, promedia",
    median: "mediana",
    max: "maximo",
    min: "minimo",
    gcd: "mcd, maximo comun divisor",
    lcm: "mcm, minimo comun multiplo",
  },
  numbers: {
    ...counting(
      `cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis diecisiete
      dieciocho diecinueve veinte veintiuno/veintiun veintidos veintitres veinticuatro veinticinco veintiseis veintisiete
      veintiocho veintinueve`,
      0,
    ),
    ...counting("treinta cuarenta cincuenta sesenta setenta ochenta noventa", 30, 10),
    ...counting(
      `cien/ciento doscientos/doscientas trescientos/trescientas cuatrocientos/cuatrocientas quinientos/quinientas
      seiscientos/seiscientas setecientos/setecientas ochocientos/ochocientas novecientos/novecientas`,
      100,
      100,
    ),
  },
  scales: { mil: 3, k: 3, millon: 6, millones: 6, billon: 12, billones: 12 },
  ordinals: counting(
    `mitad/medio/medios/segunda tercio/tercios/tercera cuarto/cuartos/cuarta/cuartas quinto/quintos/quinta
    sexto/sextos/sexta septimo/septima octavo/octavos/octava noveno/novena decimo/decimos/decima`,
    2,
  ),
  joiner: "y",
  joinsTens: true,
  point: "punto",
  andAHalf: "y medio",
  units: "mxn, usd, peso, dolar, euro, km, kg, cm, ml",
  notUnits: "centavos, decenas, cientos, miles, centesimos, milesimos, cuadrados, cubos, pares",
  each: "cada",
  headcount:
    /(?<!\bentre )\b(?:(?:somos|eramos|fuimos) |(?:para )?(?=\w+ (?:personas|amigos)))(\d{1,3}|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez)(?: personas| amigos)?\b/,
  asksShare:
    /\b(?:de a )?cuanto (?:(?:nos|le|me) toca(?: a cada (?:uno|quien))?|(?:es |paga |pone )?(?:cada (?:uno|quien)|por (?:persona|cabeza)))\b/g,
  subject:
    /^(?:si )?(?:el|la|una?|mi) [a-z]+ (?=(?:cuesta|vale|es de|fue de) \W?\d)|^una? [a-z]+ de (?=\$\d|[\d.,]+ (?:pesos|euros|dolares))/,
  rewordings: [
    [/\bel porcentaje de (?=\S+ sobre )/g, "que porcentaje es "],
    [/(?<=porcentaje es \S+ )sobre\b/g, "de"],
    ...byThenTo(RAISES, "suma"),
    ...byThenTo(LOWERS, "resta"),
    [/(?<=^|[,;] |\b(?:y|ahora|luego) )rebaja(?:l[aeo])? (?!del? )/g, "reduce "],
    [/\belevado (?=a la (?!potencia|mitad)[a-z]+a\b)/g, ""],
    [/(?<=[\da-z] )(?:elevado )?a la (\d+)\b(?: potencia)?/g, "^ $1"],
    [/, (?=menos )/g, "; "],
    [
      /(?<=\b(?:multiplica|divide|duplica|a|de) )(?:la suma|el producto|el total)\b(?! de)|(?<=\b(?:al|del) )total\b(?! de)/g,
      "eso",
    ],
    [/(?<=[a-z\d]) coma (?=[a-z\d])/g, " punto "],
    [/(?<=[a-z]) (?=(?:saber|dime|calcular?)\b)/g, "; "],
    [/\bpor si mismo\b/g, "al cuadrado"],
  ],
  dotGroups: true,
};
