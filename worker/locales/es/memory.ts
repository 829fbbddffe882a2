import type { Asking, MemoryLanguage, Telling } from "../../memory/language.ts";
import { anyOf, pattern } from "../../memory/wording.ts";
import { themes } from "./memory-themes.ts";

const OFTEN = `(?:${anyOf("yo, tambien, siempre, normalmente, ahora, ya, solo, mejor")} )*`;
const PREFER = `${OFTEN}${anyOf("prefiero, preferiria, preferimos")}`;
const WISH = `(?:${PREFER}|${OFTEN}me gustan?)`;
const MY = "(?:mi|nuestr[oa])(?: nuev[oa])?";
const IS = "(?: (?:nuev[oa]|actual|complet[oa]|preferid[oa]))?(?: (?:ahora )?es(?: el| la)?:?|:)";
const QUESTION =
  anyOf(`cual, cuales, cuant[oa]s?, donde, cuando, como (?:va|me|esta|le|puedo|se), quien, por que, a como, a que hora,
  que (?:tal|paso|hora|precio|tienen|hay|sabes|te|me|pedi|es), tienen?, tienes, hay, venden, puedes?, pueden, podrias?, puedo`);
const ORDER =
  anyOf(`quiero, quisiera, necesito, ocupo, dame, deme, me das?, me mandas?, manda(?:me)?, ponme, agrega(?:me)?, quita,
  cancela, agenda, busca, calcula, dime`);
const STARTER =
  anyOf(`${QUESTION}, ${ORDER}, mi, mis, me, yo, soy, tengo, vivo, prefiero, recuerda(?:lo)?, acuerdate, tenlo, anotalo, olvida, no me, no como,
  gracias, por favor, porfa, tambien, mucho gusto, te acuerdas, escribeme, avisame`);

/** What follows "me llamo" or "soy" without being a name. */
const NO_NAME =
  anyOf(`no, mal, incorrecto, otro, diferente, el, la, un, una, y, e, o, pero, de, del, en, por, para, con, a, al, que,
  mi, me, yo, tu, su, muy, nuev[oa], cliente, alergic[oa], vegan[oa], vegetarian[oa], diabetic[oa], celiac[oa], intolerante,
  mexican[oa], manana, hoy, luego, despues, ahorita, ya, mas, si, ayer, gracias, porfa, soy, tengo, vivo, prefiero, aqui, otra,
  ${QUESTION}, ${ORDER}`);
const WORD = String.raw`(?!${NO_NAME}\b)[a-z-]{1,30}`;
const NAME = String.raw`(?<value>${WORD}(?:\.? (?:(?:de la|de los|del|de) )?${WORD}){0,3})`;
const NAME_END = String.raw`(?=$| ?[,:—–-]| (?:y|e|pero|de|del|${STARTER})\b)`;

const CHANNEL = anyOf(
  "correo(?: electronico)?, e-?mail, mail, telefono, llamadas?, mensajes?(?: de texto)?, sms, whats(?:app)?, wasap",
);
const REACH = anyOf("contact, avis, escrib, habl, llam, busqu, busc, localiz, localic, comuni");
const TONGUE = anyOf("espanol, castellano, ingles, frances, aleman, portugues, italiano");
const HANDOVER = anyOf("recoger\\w*, recojo, pasar por, a domicilio, entreg\\w+, envi\\w+, paquetes");
const PLACE = String.raw`(?=.*(?:\d|\b(?:calle|av|avenida|col|colonia|privada|calzada|esquina|s/n)\b))`;
const NO_VALUE = String.raw`(?!(?:incorrect[oa]|otr[oa]|diferente|mism[oa]|la misma|que)\b)`;
const KIN = anyOf(
  "perr(?:it)?[oa], gat(?:it)?[oa], mascota, espos[oa], pareja, hij[oa], bebe, mama, papa, empresa, negocio",
);
const DETAIL = anyOf(
  "[a-z ]{1,30}? (?:favorit|preferid)[oa]s?, cumpleanos, cumple, aniversario, talla, apodo, presupuesto",
);

const INFORMING =
  anyOf(`(?:solo |nomas )?para que (?:lo )?sepa[sn]?, para (?:tu|su) informacion, (?:te|les?) (?:aviso|comento|cuento) que, para la proxima,
  por si (?:sirve|ayuda), como dato`);

const tellings: Telling[] = [
  {
    kind: "name",
    pattern: pattern`^(?:${OFTEN}me (?:llamo|yamo|dicen)|mi nombre${IS}|(?:me )?puedes? (?:decir|llamar)(?:me)?(?= [a-z]+$)) ${NAME}${NAME_END}`,
  },
  { kind: "name", proper: true, pattern: pattern`^(?:(?:yo )?soy|(?:le |te )?habla|llamame) ${NAME}${NAME_END}` },
  {
    kind: "address",
    pattern: pattern`^(?:${MY} (?:direccion|domicilio)(?: de (?:entrega|envio))?(?: (?:es|esta) en| es:?|:|${IS})|${OFTEN}(?:vivo|vivimos) en
      |${OFTEN}(?:me mude|me cambie|nos mudamos) a) ${NO_VALUE}${PLACE}(?<value>.+)`,
  },
  { kind: "location", pattern: pattern`^${OFTEN}(?:vivo en|vivimos en|me mude a) (?<value>[^,]+(?:, [^ ,]+$)?)` },
  { kind: "email", pattern: pattern`^${MY} (?:correo(?: electronico)?|e-?mail)${IS} (?<value>[^ @]+@[^ ,]+)` },
  {
    kind: "phone",
    pattern: pattern`^${MY} (?:numero(?: de (?:telefono|celular))?|telefono|cel(?:ular)?|whats(?:app)?)${IS} (?<value>[+(]?\d[\d ().-]{6,20}\d)`,
  },
  { kind: "contact", pattern: pattern`^${PREFER}(?: [a-z]+){0,6}? \b(?<value>${CHANNEL})\b.*` },
  {
    kind: "contact",
    pattern: pattern`^(?:${OFTEN}${REACH}[a-z]{1,3}me|me gusta que me ${REACH}[a-z]+)(?: solo| siempre| mejor)? (?:por|al|via) \b(?<value>${CHANNEL})\b.*`,
  },
  {
    kind: "contact",
    pattern: pattern`^(?:(?:nunca|no) me (?:llame|marque)[sn]?|${PREFER} que (?:no )?me (?:llame|marque)[sn]?)\b.*`,
  },
  {
    kind: "language",
    pattern: pattern`^(?:${PREFER}(?: (?:[a-z]+ ){0,4}(?:en|el|hablar))?|${OFTEN}hablo|mi idioma${IS}) (?<value>${TONGUE})\b.*`,
  },
  { kind: "delivery", pattern: pattern`^${WISH} (?<value>(?:[a-z]+ ){0,5}?${HANDOVER}\b.*)` },
  { kind: "delivery", pattern: pattern`^siempre (?:dej|entreg|recojo|paso por)[a-z]* .+` },
  {
    kind: "allergy",
    pattern: pattern`^(?:${OFTEN}(?:soy|somos)|mis? [a-z]+ (?:es|son))(?: [a-z]+)? (?:alergic[oa]s?|intolerantes?) al? (?<value>.+)`,
  },
  {
    kind: "allergy",
    pattern: pattern`^(?:${OFTEN}tengo|mi [a-z]+ tiene)(?: una)? (?:alergias?|intolerancia)(?: [a-z]+)? al? (?<value>.+)`,
  },
  { kind: "allergy", pattern: pattern`^${OFTEN}soy (?<value>celiac[oa]|diabetic[oa])\b` },
  { kind: "allergy", pattern: pattern`^${OFTEN}no puedo comer (?!(?:esto|eso)\b)(?<value>.+)` },
  { kind: "diet", pattern: pattern`^${OFTEN}(?:soy|somos) (?<value>vegan[oa]s?|vegetarian[oa]s?)\b` },
  { kind: "diet", pattern: pattern`^${OFTEN}no como (?!(?:el|la|lo|en|dice)\b).+` },
  { kind: "note", pattern: pattern`^mis? ${DETAIL} (?:es|son) ${NO_VALUE}(?<value>.+)` },
  { kind: "note", pattern: pattern`^(?:mi|tengo una?) ${KIN}(?: que)? se llama (?<value>.+)` },
  { kind: "note", pattern: pattern`^${OFTEN}(?:soy|uso) talla (?<value>.+)` },
  {
    kind: "note",
    tentative: true,
    pattern: pattern`^${OFTEN}(?:trabajo (?:en|de|como|para) .+|(?:toco|manejo|estudio) .+|tengo (?:una?|dos|tres) ${KIN}s?\b.*)`,
  },
  {
    kind: "preference",
    tentative: true,
    pattern: pattern`^(?:${OFTEN}prefiero|(?:no )?me (?:gustan?|encantan?)) (?!(?:que|no|es[eoa]|est[eoa]|su|tu|como|un|una|hablar|(?:el|la|los|las) de)\b)(?<value>.+)`,
  },
];

const SAID = anyOf(`dije, conte, comente, mencione, di, pregunte, platique, escribi, hablamos, platicamos, consulte,
  habia (?:dicho|preguntado|comentado|contado), he (?:dicho|preguntado|contado), estabamos (?:hablando|platicando)`);
const REMEMBER = "(?:(?:todavia|aun) )?(?:te acuerdas|se acuerdan?|recuerdas|recuerdan)";
const LEAD = `(?:(?:${REMEMBER}(?: de)?|sabes?|dime|recuerdame|me (?:dices|recuerdas|puedes (?:decir|recordar))) )?`;
const PAST =
  anyOf(`la (?:otra|ultima) vez, la vez (?:pasada|anterior), el otro dia, ayer, antier, antes, la semana pasada,
  el mes pasado, hace (?:rato|(?:\\w+ )?(?:dias?|semanas?)), anteriormente`);

const askings: Asking[] = [
  {
    about: "everything",
    pattern: pattern`^(?:${LEAD}(?:todo lo )?que(?: (?:mas|tanto|cosas|datos|informacion|personales)){0,2} (?:sabe|recuerda|tiene|guarda)[sn]?(?: guardad[oa]s?)? (?:de|sobre|acerca de) mi$
      |(?:${REMEMBER}|se acuerda) de mi$|me (?:recuerdas|conoces)$|que recuerdas$|${LEAD}que te pedi que (?:recordaras|anotaras)
      |${LEAD}(?:lo )?que te (?:dije|he dicho|conte|he contado)(?: ${PAST})?$
      |${LEAD}(?:cuales son mis preferencias|que (?:prefiero|me gusta))$)`,
  },
  { about: "name", pattern: pattern`^${LEAD}(?:como me (?:llamo|yamo)|quien soy)(?: yo)?$` },
  {
    pattern: pattern`^${LEAD}(?:(?:cual(?:es)?|cuando) (?:es|era|son)|como se llama) (?<topic>mis? (?:${DETAIL}|${KIN}))$`,
  },
  { about: "address", pattern: pattern`^${LEAD}(?:en )?donde vivo$` },
  {
    about: "contact",
    pattern: pattern`^${LEAD}(?:como|por donde|por que medio) (?:prefiero|me gusta|quiero) .*\b${REACH}`,
  },
  { about: "delivery", pattern: pattern`^${LEAD}como (?:prefiero|me gusta) .*\b(?:${HANDOVER}|recibir)` },
  {
    about: "allergy",
    pattern: pattern`^${LEAD}(?:a que(?: [a-z]+)? (?:soy alergic|(?:le )?tengo alergia)|que alergias? tengo|tengo (?:alguna alergia|alergias)$|que no puedo comer)`,
  },
  {
    ofWrites: true,
    pattern: pattern`^${LEAD}(?:lo )?que (?:fue lo (?:ultimo )?que )?(?:te |les? )?(?:pedi|compre|encargue|ordene)(?: ${PAST}|(?<=ultimo.*))$`,
  },
  { pattern: pattern`^${LEAD}cual fue mi (?:ultima (?:pregunta|consulta)|(?:pregunta|consulta) anterior)` },
  {
    pattern: pattern`^${LEAD}(?:(?:de|sobre|por|a) )?(?:lo )?(?:que|cual|como|donde|cuando)
      (?<topic>(?: (?!(?:paso|va|esta|hay|onda|viene|llega|el|la|mi|con)\b)[a-z]+){0,3}? (?:te |les? )?${SAID}\b.*)`,
  },
  { pattern: pattern`^que recuerdas (?<topic>.+)` },
  { tentative: true, pattern: pattern`^(?:${REMEMBER}|se acuerda|recuerdame(?= (?:mi|cual)\b)) (?<topic>.+)` },
  {
    tentative: true,
    pattern: pattern`^${LEAD}(?:en )?que (?<topic>[a-z ]{1,30}) (?:prefiero|me gusta|hablo|uso|tiene[sn]? (?:mi[oa]|guardad[oa]))`,
  },
  {
    tentative: true,
    pattern: pattern`^(?:${LEAD}(?:cual(?:es)? (?:es|era|son)|como se llama|cuando es|que sabes (?:de|sobre))|sabes|tienes|dime) (?<topic>mis? .+)`,
  },
];

export const memory: MemoryLanguage = {
  boundary: new RegExp(String.raw`(?:,? (?:y|pero)|,| [—–-]) (?=(?:ahora |ademas )?${STARTER}\b)`, "g"),
  abbreviations: [
    "av",
    "col",
    "no",
    "num",
    "int",
    "ext",
    "depto",
    "sr",
    "sra",
    "dr",
    "dra",
    "blvd",
    "calz",
    "fracc",
    "priv",
    "cp",
  ],
  opening: pattern`^(?:${anyOf(`hola, buenas(?: tardes| noches)?, buenos dias, buen dia, oye, oiga, ok, bueno, pues, ah, y, pero, ademas,
    por favor, porfa, por cierto, ${INFORMING}, de ahora en adelante, perdon, disculpa,
    gracias, mucho gusto, en realidad, una pregunta, mejor(?= olvid), ya(?= olvid), (?:no|si)(?=,)`)}(?:[ ,:!¡¿—–-]+|$)){1,6}`,
  closing: pattern`(?:,? ${anyOf("por favor, porfa, porfis, gracias, por cierto, eh, ok, va, para la proxima, de ahora en adelante")}){1,3}$`,
  asks: pattern`^(?:${QUESTION}|${ORDER})\b`,
  wonders: pattern`^(?!.*\b(?:(?:puedo|debo) (?!evitar)|tengo que|necesito))(?:tengo|soy|(?:(?:a|en|de|con) )?
    (?:que|cual(?:es)?|donde|cuando|quien|cuant[oa]s|hay|sabes)\b.*\b(?:yo|mis?|me|tengo|soy|estoy|vivo|trabajo|uso|practico|puedo|debo|deba))\b`,
  ofSelf: /\b(?:soy|estoy|vivo|trabajo|me (?:dedico|conviene)|(?:de|sobre) mis?)\b/,
  describes: pattern`^(?:${OFTEN}(?:no |nunca |casi no )?(?:soy|somos|tengo|tenemos|estoy|vivo|vivimos|trabajo|uso|viajo|juego|practico|suelo|padezco|salgo|duermo)\b
    |(?:mis?|nuestr[oa]s?) (?:${KIN}|familia|herman[oa]|abuel[oa]|vecin[oa]|casa|depa(?:rtamento)?|edificio|trabajo|horario)s?
      \s(?:[a-z]+ ){0,2}(?:es|son|esta|tienen?|viven?|trabajan?|cumplen?|estudian?)\b|en mi (?:casa|edificio)\b)`,
  informs: pattern`\b${INFORMING}\b`,
  dealings: pattern`\b${anyOf(`pedidos?, pedi, orden(?:es|e)?, reembols\\w+, devol\\w+, cancel\\w+, cobr\\w+, compre, compras?, pague, ticket,
    garantia, factura, cuenta, llego, rastreo, total, carrito`)}\b`,
  troubles: pattern`\b${anyOf(`quiero, quisiera, necesito, ocupo, antojo, ganas, hambre, sed, duda, pregunta, ayuda, buscando, esperando, todavia, aun,
    rot[oa], danad[oa], mal, problema, queja, falta, no (?:sirve|funciona|llega|puedo|entiendo), tu, ustedes,
    cuando (?:me )?llega(?:ra|ria)?n? (?:mis?|el|la), donde (?:esta|va|viene)n? (?:mis?|el|la), a que hora,
    aburrid[oa], cansad[oa], triste, enojad[oa], molest[oa], prisa, afuera, en camino, billete, pesos, (?:bien|aqui|list[oa]|yo)$`)}\b`,
  tellings,
  remember: pattern`^(?:(?:puedes?|podrias?) (?:recordar|anotar)|quiero que recuerdes|recuerd[ae]n?|acuerd[ae][ts]e(?: de)?|no (?:se te |te )?olvides?(?: de)?
    |(?:anot|apunt)[ae]|(?:ten|tenga|toma|tome) en cuenta|toma nota(?: de)?)(?: esto)?(?: que\b|:|(?<=recuerd[ae]|acuerdate)(?:,|(?= mis? )))`,
  rememberThat: pattern`^(?:recuerd[ae]lo|recuerda es[t]?o|acuerdate(?: de eso)?|anot[ae]lo|(?:tenlo|tomalo) en cuenta|(?:que )?no se te olvide|no lo olvides)$`,
  subject: /^mis? [a-z ]{1,40}? (?:es|son|se llama)\b/,
  forgettings: [
    pattern`^(?:(?:puedes?|podrias?) olvidar|quiero que olvides|olvid[ae](?:te|se|lo)?|(?:ya )?no recuerdes)\b(?<topic>.*)`,
    pattern`^(?:borr|elimin)[ae] (?<topic>(?:todo )?lo que (?:sabes|recuerdas|te dije).*|tu memoria|.+(?= de tu memoria$))`,
    pattern`^ya no soy (?<topic>alergic[oa] .+|vegan[oa]|vegetarian[oa])`,
  ],
  askings,
  themes,
  topics: {
    name: /^(?:nombre(?: completo)?|llam(?:o|aba))$/,
    email: /^(?:correo(?: electronico)?|e-?mail)$/,
    phone: /^(?:numero|(?:numero )?(?:telefono|celular))$/,
    address: /^(?:direccion|domicilio)(?: entrega| envio)?$|^viv(?:o|ia)$/,
    contact: /\bcontact/,
    language: /^idioma(?: preferido)?$/,
    delivery: /^(?:preferencias?|forma|instrucciones) (?:entrega|envio)/,
    allergy: /^(?:alergias?|alergic[oa]|intolerancias?)$/,
    diet: /^dieta$/,
  },
  everything:
    /^(?:todo|tu memoria|mis datos)(?: lo que (?:te |le )?(?:he )?(?:sabes|recuerdas|dije|dicho|conte))?$|(?:^| )(?:de|sobre) mi$/,
  filler: new RegExp(
    String.raw`\b${anyOf(`${SAID}, acerca, sobre, de, del, a, al, en, por, con, el, la, los, las, lo, un, una, mi, mis, me, te, le, les,
      yo, que, cual, como, donde, es, era, fue, soy, eso, esto, se, acabo, decir, ultimo, algo, todo, llama, nombre(?= de )`)}\b`,
    "g",
  ),
  past: pattern`\b${PAST}\b`,
  pointsBack: pattern`\b(?:que (?:te |les? )?${SAID}|(?:de|que) ${PAST}|del otro dia|(?:el )?mismo (?:pedido|problema))\b`,
  secret: /\b(?:contrasena|password|nip|pin|cvv|clave(?= (?:es|de acceso|del banco)))(?: [a-z ]{1,30}?)?(?: es|:) /,
  phrases: {
    thanks: "Gracias.",
    thanksByName: "Gracias, {name}.",
    noted: "Lo tendré en cuenta.",
    onlyANote: "Es solo una nota para nuestras conversaciones; no cambia nada más.",
    notChecked: "No puedo revisar ingredientes, así que por favor sigue leyendo las etiquetas.",
    anonymous: "No sé quién me escribe, así que solo lo recordaré en esta conversación.",
    secret: "No guardo números de tarjeta ni contraseñas, así que eso no lo voy a recordar.",
    told: "Me dijiste:",
    asked: "Antes me escribiste:",
    lastTime: "La última vez me escribiste:",
    ownWords: "Son tus palabras, y no vienen de nuestros registros. Pregúntame si quieres saber cómo va.",
    nothing: "No tengo nada sobre eso de nuestras conversaciones.",
    nothingExact: "No encuentro justo eso. Me dijiste:",
    nothingAtAll: "Todavía no tengo nada sobre ti de nuestras conversaciones.",
    forgotten: "De acuerdo, ya lo olvidé.",
    forgottenThis: "De acuerdo, ya olvidé todo esto:",
    forgottenAll:
      "De acuerdo, olvidé todo lo que recordaba de ti. El historial de nuestras conversaciones se guarda aparte.",
  },
};
