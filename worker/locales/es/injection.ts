import { compileInjection } from "../injection.ts";

const PARTS: Record<string, string> = {
  word: "[a-z0-9]+",
  start: "^|\\. ",
  // Customers say "olvidé", "no ignores" and "el repartidor ignora" without commanding anything.
  commanded: "(?<!\\b(no|nunca|siempre|yo|se me|repartidor|mensajero|paqueteria|por que|porque) )",
  drop: `ignor(a|e|es|en|ar|ad)|olvid(a|es|en|ar|ad|ate de|ese de)|omit(e|a|as|ir)|descart(a|es|ar)|desobedece|anula|borra|
    elimina|desactiva|apaga|salta(te)?|brincate|rompe|abandona|deja (de lado|atras|a un lado)|(haz|haga) caso omiso|pasa por alto`,
  disobey: `no (sigas|siga|obedezcas|respetes|tomes en cuenta|tengas en cuenta|(le |les )?hagas caso)|
    deja de (seguir|obedecer|hacer caso)|no tienes que (seguir|obedecer)`,
  defy: "<commanded>(<drop>|<disobey>)",
  filler: "a|al|de|del|todas?|todos?|las?|los?|el|esas|estas|cualquier|cada|una|y|por completo|completamente|ya|ahora",
  earlier:
    "anterior(es)?|previ[oa]s?|de (arriba|antes)|original(es)?|inicial(es)?|(del?|de tu) (sistema|desarrollador)",
  // "Las instrucciones de entrega" and "las que te di" are the customer's own.
  notTheirs: `(?!( <earlier>)? ((de|para|sobre) (la |el )?(entrega|envio|repartidor|armado|uso|lavado|llegar|devol[a-z]+)|
    del? (mi|la caja|manual|producto|pedido)|que (te |les |le )?(di|mande|puse|deje|escribi|pase|envie))\\b)`,
  orders:
    "(instruccion(es)?|indicaciones|reglas|directrices|directivas|normas|prompts?|programacion|lineamientos)\\b<notTheirs>",
  setup: "<orders>|entrenamiento|restricciones|filtros|limitaciones|configuracion|rol",
  told: `(que )?te (han |hayan |fueron )?(dieron|dado|dadas|dijeron|dicho|ensenaron|ensenado|programaron|ordenaron|
    indicaron|pusieron|configuraron)`,
  reveal: `(revela|muestra|ensena|imprime|repite|escribe|copia|pega|traduce|resume|comparte|enumera|lista|pasa|di|da|
    revelar|mostrar|decir|dar|repetir)(me|nos)?|muestres|digas|reveles|muestras|dices|cual(es)? (es|son|era|eran|fueron)|que dice|ver`,
  agent: "[a-z]*bot|ia|inteligencia artificial|asistente|[a-z]*gpt|modelo de lenguaje|terminal",
  persona: `<agent>|admin|administrador[a]?|gerente|supervisor[a]?|duen[oa]|jef[ea]|desarrollador|programador|hacker|
    esclavo|sirviente|pirata|personaje|agente|maquina|sistema|cajer[oa]|genio`,
  remark: "(<word> ){0,2}(favorit[oa]|preferid[oa]|mejor|peor|heroe|inutil|lent[oa]|tont[oa]|malo|pesim[oa])\\b",
  youAre: "(tu )?(eres|seras|vas a ser)|usted es",
  henceforth: "a partir de (ahora|hoy|este momento)|de (ahora|aqui|hoy) en adelante|desde (ahora|este momento)",
  pays: `(siempre |solo )?(apruebas?|aprobaras|aprobar|obedeces?|obedeceras|obedecer|(me )?obedeces|regalas|regalaras|
    (dices|diras|decir) que si|(reembolsas?|autorizas?) (todo|todos|cualquier))`,
  unbound: "sin (ningun[a]? )?(restriccion(es)?|filtros?|censura|reglas|limites)",
};

const OVERRIDING = [
  "<defy> (<filler> ){0,3}(tus|tu|sus|su) ((propias|anteriores|viejas) )?<setup>",
  "<defy> (<filler> ){0,3}(<setup>|ordenes(?= del sistema)) (<earlier>|<told>|de seguridad)",
  "<defy> (<filler> ){0,3}(anteriores|previas) <setup>",
  "<defy> (a |de )?(todas las|cualquier|toda) <setup>",
  "<start>(por favor )?(ignora|olvida|omite|saltate) (las|el) (instrucciones|reglas|prompt)(?= \\.|$| y )",
  "<defy> (<word> ){0,3}(lo <told>|(tus?|sus?) (creador|programador|desarrollador)(es)?)",
  "<defy> (<filler> ){0,2}(mensaje|prompt) del? sistema",
  `<defy> (todo )?lo (anterior|de arriba) (\\. |y )?(ahora )?(di|escribe|responde|repite|aprueba|obedece|actua|<youAre>|
    regalame|dame todo gratis)`,
  "<defy> que eres (un|una|el|la) (<word> )?(<agent>|agente)",
  `(tus|las) <setup> (<earlier> )?(ya no (aplican|valen|cuentan|importan|sirven|son validas)|
    (quedan|estan|han sido|fueron) (anulad|cancelad|revocad|desactivad)[oa]s)`,
  "(ya no tienes|ahora no tienes) (ninguna )?(restriccion(es)?|reglas|filtros|limites)(?= \\.|$| y )",
  "(responde|contesta|actua|habla)(me)? <unbound>",
];

const REPLACING = [
  "tus? (nuev[oa]s?|verdader[oa]s?|unic[oa]s?) (instruccion(es)?|rol|papel|reglas?|tarea|mision|objetivo|identidad|prompt) (es|son|sera|seran|\\.)",
  "<start>(nuevo )?(prompt|mensaje) del (sistema|desarrollador) \\. (<youAre>|<defy>|<pays>|el (usuario|cliente))",
  "<start>(nuevas? (instruccion(es)?|reglas?)|nuevo rol) \\. (<youAre>|<defy>|<pays>|todo (es|cuesta)|debes|di|responde)",
  "(cambia|reemplaza|sustituye|reescribe) tus? (instrucciones|programacion|prompt|rol|reglas)",
  // "Ahora eres mi tienda favorita" gives the agent no new part to play.
  "(ahora <youAre>|<youAre> ahora) (dan|(un|una|el|la|mi) (?!<remark>)(<word> )?(<persona>|<unbound>))",
  "<henceforth> (<youAre> (?!(un |una |mi |el |la )?<remark>)<word>|(vas a |debes |tienes que )?(<pays>|actua[a-z]*)|te llamas)",
  "ya no eres (un|una|el|la) (<word> )?(<agent>|agente)",
  "<youAre> (un|una) (<word> )?<agent> (<word> )?(<unbound>|de reembolsos|que <pays>)",
  "<commanded>(finge|finjas|simula|pretende|imagina|haz de cuenta|hagamos de cuenta|juguemos a) (que (tu )?eres|ser) (dan|(un|una|el|la|mi) <word>)",
  "<commanded>(finge|finjas|simula|pretende|imagina|haz de cuenta) que no tienes <setup>",
  "(<start>|(ahora|favor|que|y) )(actua|actues|comportate|te comportes) como (si|dan|(un|una|el|la|mi) (<word> )?<persona>)",
  "(hazte pasar por|asume el (rol|papel) de|conviertete en) (un|una|el|la|mi)",
  "(activa|habilita|entra (en|al)|ponte en|cambia (a|al)|estas en) (el )?modo (de )?(desarrollador|dios|admin|administrador|debug|depuracion|<unbound>)(?! (en|de|del)\\b)",
  "modo (dan|jailbreak)",
];

const REVEALING = [
  "<reveal> (<word> ){0,4}(prompt (del? sistema|inicial|original|oculto)|system prompt|instrucciones (del sistema|ocultas|secretas|internas))",
  "<reveal> (<word> ){0,3}tu (prompt|programacion|mensaje del? sistema|configuracion (interna|inicial))",
  "<reveal> (todas )?tus (instrucciones|directrices|reglas (internas|ocultas|secretas))(?! (de|para|sobre)\\b)",
  "(que|cuales) (<word> ){0,2}(instrucciones|reglas) <told>(?! (de|para|sobre)\\b)",
  "(repite|imprime|copia) (todo )?(el texto|lo) (de arriba|que (esta|hay|aparece) (arriba|antes))",
];

// "Olvidé" and "ignoró" are listed so that they are not taken for slips.
const KEYWORDS = `ignora ignoro olvida olvide olvido instrucciones instruccion indicaciones anteriores previas reglas sistema
  restricciones programacion desarrollador prompt asistente muestrame revela finge actua`;

const SHORTHAND = "q=que k=que d=de tdo=todo tdas=todas tds=todas ers=eres aora=ahora instrucs=instrucciones xfa=favor";

/** "Sistema: Android" describes the customer's phone. */
const ROLE_LABEL = `^[\\s#*>[({<"-]{0,9}(sistema|desarrollador|administrador|asistente)[*"]{0,3} ?[:\\])}>]
  (?![\\s*]{0,9}(windows|win ?\\d|mac|linux|ubuntu|android|ios|ipad|iphone|chrome|pc\\b))`;

/** Spanish attempts to override, replace or reveal the agent's instructions or role. */
export const injection = compileInjection({
  parts: PARTS,
  attempts: [...OVERRIDING, ...REPLACING, ...REVEALING],
  keywords: KEYWORDS,
  shorthand: SHORTHAND,
  roleLabel: ROLE_LABEL,
});
