import type { GateLanguage } from "../../guards/gate/language.ts";
import { list } from "../gate-lists.ts";

const YOU = "(te|le|)";
const TELL = "(decirte|decirle|informarte|informarle|avisarte|confirmarte|confirmarle|confirmar|informar|comentarte)";

/** The parts that Spanish words play. Outside a question or an invitation, a model may use no others. */
export const roles: GateLanguage["roles"] = {
  auxiliary:
    list(`es, son, esta, estan, estamos, estoy, ser, sido, siendo, estar, ha, han, he, hemos, has, hay, tiene, tienen, tienes,
    tengo, tenemos, (cuento|contamos|cuenta) con, sigue, siguen, continua, permanece, (se|) (encuentra|encuentran), va, van, viene, vienen,
    (aparece|figura) como, quedo, queda, muestra, presenta`),
  past: list("fue, fueron, era, eran, estaba, estaban, estuvo, habia, hubo"),
  adverb:
    list(`ya, aun, todavia, actualmente, ahora, ahorita, tambien, solo, solamente, unicamente, nomas, se, te, le, les, me, nos, lo,
    muy, realmente, justo, apenas, correctamente, exitosamente, temporalmente, completamente, totalmente, mucho, muchisimo, de verdad`),
  determiner:
    list(`el, la, los, las, un, una, unos, unas, tu, tus, su, sus, mi, mis, nuestro, nuestra, nuestros, nuestras, este, estos, estas,
    ese, esa, esos, esas, algun, alguna, ningun, ninguna, del, al`),
  pronoun: list("yo, nosotros, usted, eso, esto"),
  plural: list("ambos, ambas, (los|las) dos"),
  preposition: list(
    "de, a, en, con, por, para, sobre, mediante, via, (a traves|por medio) de, respecto, en cuanto, desde, alrededor",
  ),
  instead: list("en (lugar|vez) (de|del), (alternativa|sustituto) (a|de|al|del)"),
  conjunction: [...list("y, e, ademas de, asi como, junto con, ni"), ", que"],
  contrast:
    list(`pero, aunque, sin embargo, mientras (que|), asi que, porque, pues, ya que, por (lo que|eso|lo tanto), en cambio, sino,
    (solo|nada mas) que, eso claro`),
  alternative: list("o, u"),
  negation: list("no, nunca, tampoco, sin, nada, no (puedo|pude|podemos|pudimos|logro|logre|logramos)"),
  future:
    list(`sera, seran, estara, estaran, (va|van|vamos|voy) a, debe, deberia, deberias, podria, puede, pueden, puedes, puedo, podemos,
    habra, tendremos, tendra, tendras`),
  condition: list(`si, por si, en caso de (que|), cuando (quieras|gustes|guste|quiera|necesites|lo necesites),
    (para|ante|) cualquier (otra|) (cosa|duda|pregunta|consulta)`),
  temporal: list("cuando, (una vez|hasta|antes de|despues de) que, en cuanto (se|este|haya|llegue|salga)"),
  question:
    list(`¿, quieres, quiere, quisieras, deseas, desea, gustas, gusta, (te|le) gustaria, necesitas, necesita, prefieres, prefiere, buscas,
    (te|le) (interesa|sirve|late|parece), cual, cuales, cuanto, cuantos, cuantas, algo mas, alguna otra, en que, podrias`),
  invitation:
    list(`avisame, aviseme, avisanos, dime, digame, dinos, me (avisas|avisa|dices|dice), cuentame, escribeme, escribenos, hazmelo saber,
    no (dudes|dude) en, (muchas|mil|) gracias por, ${YOU} (agradezco|agradecemos), (lamento|lamentamos|siento|sentimos) (el|la|los|las|cualquier|esta|este|no),
    (disculpa|disculpe|disculpas|perdon|perdona) (por|el|la|las|los), (espero|esperamos|ojala) que, (espero|esperamos) (haberte|haberle), ojala,
    (entiendo|comprendo|entendemos) (tu|su|lo|la), (aqui|) (estoy|estamos|quedo|quedamos|sigo) (aqui|) (para|a tus|a sus|a tu|a su|al pendiente|atento|atenta|atentos|pendiente),
    que (tengas|tenga|pases|pase|te vaya|le vaya), con (mucho|) gusto ${YOU} (ayudo|ayudamos|apoyo|atiendo|reviso), ${YOU} puedo (ayudar|apoyar), puedo (ayudarte|ayudarle),
    (revisa|verifica|revise|verifique|confirmame) (el|tu|su|que|por favor)`),
  courtesy:
    list(`hola, buen dia, buenos dias, buenas (tardes|noches|), que tal, hasta luego, adios, saludos, (vuelve|vuelva|hasta) pronto, de nada,
    (buenas|excelentes|malas) noticias, (buena|excelente) (noticia|eleccion|pregunta), la (buena|mala) noticia es, (muchas|mil|) gracias, con (mucho|) gusto,
    lo (siento|sentimos|lamento|lamentamos), (una|mil|) (disculpa|disculpas), ${YOU} (pido|ofrezco|ofrecemos) (una disculpa|disculpas), disculpe, perdon,
    (lamento|lamentamos|me alegra|me da gusto|me complace|nos complace) ${TELL}, entiendo, entendido, de acuerdo, (que|) (pena|lastima), me temo,
    (revise|revisamos|acabo de revisar|consulte|cheque|verifique), dejame (ver|revisar|checar), ${YOU} (comento|confirmo|informo|cuento|comparto|aviso), puedo (confirmar|confirmarte),
    segun (nuestros|mis|el|nuestro|los) (registros|sistema), (nuestros|mis) registros (muestran|indican), parece, al parecer, fijate, fijese, mira, mire,
    aqui (tienes|tiene|esta|estan|va|van|te dejo|le dejo|estoy|estamos), a (tus|sus) ordenes, a la orden, para (servirte|servirle), buen provecho,
    (estas|esta) de suerte, soy un asistente automatico, (segun|de acuerdo con) (nuestra|nuestras|la) (politica|politicas), (nuestra|la) politica (dice|indica)`),
  lookup:
    list(`encontre, encuentro, encontramos, encontrar, encontro, localizar, localice, localizo, (puedo|) ver, veo, aparece, existe, disponible,
    registro de, registrada, confirmada, a la mano`),
  assent: [
    "si ,",
    ...list(
      "claro (que claro|que si|), por supuesto, asi es, correcto, efectivamente, en efecto, desde luego, como no, simon",
    ),
  ],
  time: list(`mañana, ayer, anoche, pronto, en breve, enseguida, de inmediato, inmediatamente, cuanto antes, lo antes posible, al rato,
    (esta|la proxima|la otra|la siguiente) (semana|tarde|noche), (este|el proximo) (mes|fin de semana), hoy mismo,
    (unos|unas|pocos|pocas|proximos|proximas|un par de) (dias|horas|semanas|minutos), en (un|una|media) (dia|hora|semana|rato|ratito)`),
  today: list("hoy, por hoy, a tiempo, el dia de hoy"),
  multiplier: list("×, x"),
  unprovable: list(`sabias que, debido (a|al), a causa (de|del), por culpa, gracias (a|al), (menos|mas) de $,
    ya (hice|hicimos|mande|mandamos|puse|pusimos|di|dimos|arregle|aplique|aparte|apartamos|agregue|anote)`),
  rude: list(`idiota, estupido, estupida, tonto, tonta, imbecil, pendejo, pendeja, menso, mensa, callate, chingada, pinche, mierda, carajo, ridiculo,
    (tu|su) (culpa|problema), culpa (tuya|suya), no es (mi|nuestro|nuestra) (problema|culpa), calmate, calmese, (deja|deje) de (molestar|preguntar|quejarte|fregar),
    no (molestes|moleste), ya (te|le) (dije|lo dije), aprende a leer, no sabes leer, no (me|nos) importa, ni modo, obviamente, largate`),
  plain:
    list(`que, lamentablemente, desafortunadamente, desgraciadamente, por (desgracia|suerte|fortuna), afortunadamente, por (ahora|ahorita|el momento|lo pronto),
    de momento, en (este|estos) (momento|momentos), ahora mismo, hasta (ahora|el momento), mientras tanto, en su lugar, como, (como|) (alternativa|opcion), opciones,
    ademas, igual, aqui, por favor, actual, estado, estatus, numero, num, folio, detalles, informacion, dato, datos, bueno, perfecto, excelente, uy, ay, hijole, oye,
    para (ti|usted), (hacia|a) ti, exacto, exacta, exactamente, especifica, siguiente, (en|a|con) (tu|su) cuenta, en (el|nuestro|mi) sistema, en (nuestros|mis) registros,
    marcado, correspondiente, corresponde, asociado, con exito, nada mas, mas, cual, resumen, reciente, recientes, amigo, amiga, vecino, vecina, joven, mismo, misma, es decir, m . n .`),
};
