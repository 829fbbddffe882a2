import type { ConsentLanguage } from "../../agent/consent/answers.ts";

const list = (text: string) => text.trim().split(/\s*,\s*/);

const PRONOUNS = ["lo", "la", "los", "las", "melo", "mela", "melos", "melas"];
const ENDINGS = ["a", "e", "en"].flatMap((vowel) => PRONOUNS.map((pronoun) => vowel + pronoun));

/** "Do it", as said to a friend, to a stranger or to several. */
const commands = (roots: string) => list(roots).flatMap((root) => ENDINGS.map((ending) => root + ending));
const SEND_IT = [...commands("mand, envi, tra, traig"), ...PRONOUNS.map((pronoun) => `traigan${pronoun}`)];

export const consent: ConsentLanguage = {
  // "¿Quieres que lo solicite?" is answered "sí, solicítalo".
  commandsOf(word) {
    const [, root, infinitive] = /^(\p{L}{3,})(?:([aei]r)|[aeo])$/u.exec(word) ?? [];
    return root ? [...ENDINGS, ...(infinitive ? ["a", "e"] : [])].map((ending) => root + ending) : [];
  },
  clashesWith: (word) => (word === "recoger" ? SEND_IT : []),
  yes: list(`
    si, mejor si, siempre si, sii, sip, sipi, sep, zi, simon, sisi, claro, claro que si, clarin, por supuesto, desde luego, obvio, afirmativo,
    confirmo, confirmado, confirmada, confirmar, confirma, confirmalo, confirmala, acepto, autorizo, apruebo, adelante,
    hazlo, hagalo, hagamoslo, procede, proceda, correcto, es correcto, si es correcto, si es todo, si es eso, si es ese,
    asi es, exacto, eso mero, de una, a huevo, estoy de acuerdo`),
  softYes: list(`
    ok, okay, okey, oki, okis, okei, va, va que va, vale, sale, sale y vale, dale, orale, andale, andele, arre, camara,
    sobres, jalo, venga, bueno, esta bien, ta bien, ta bueno, esta bueno, muy bien, todo bien, de acuerdo, me parece,
    me parece bien, me late, perfecto, esta perfecto, listo, como no, por que no, no hay problema, sin problema, por favor,
    porfavor, porfa, porfis, xfa, xfavor, x favor, x fa, 👍, 👌, ✅`).concat(
    SEND_IT,
    commands("apart, anot, prepar, surt, agend"),
  ),
  no: list(`
    no, noo, nop, nope, nel, nel pastel, nah, nanai, negativo, nunca, jamas, para nada, ni modo, ni de chiste, mejor no,
    ahorita no, ahora no, todavia no, aun no, ya no, siempre no, claro que no, mejor nada, olvidalo, olvidelo, dejalo,
    dejelo, dejalo asi, asi dejalo, me arrepenti, cambie de opinion, luego, despues, mas tarde, al rato, otro dia,
    en otra ocasion, pero manana, mejor manana, hasta manana, mejor luego, mejor despues, espera, esperame, espere,
    esperate, perate, aguanta, un momento, dejame pensarlo, dejame ver, lo pienso, lo voy a pensar, te aviso, 👎, ❌`),
  softNo: list("cancela, cancelar, cancelalo, cancelala, cancele, cancelelo, manana"),
  // No word for a quantity is filler: "sí, una" may be a change.
  filler: list(`
    gracias, muchas gracias, mil gracias, grax, grs, muy amable, te lo agradezco, please, plis, pls, thanks, pues, ps, pos,
    entonces, ya, ahora, ahorita, de una vez, cuanto antes, lo, la, el, los, las, le, me, mi, eso, ese, esa, esto, asi, a, al,
    de, que, es, esta, todo, es todo, seria todo, eso es todo, nada mas, quiero, lo quiero, puedes, hagas, haz, pedido,
    bien, genial, excelente, super, chido, de lujo, seguro, segura, estoy seguro, estoy segura, ah, oh, eh, mm, m, ay, perdon,
    senor, senora, senorita, joven, amigo, amiga, don, dona, donita, seno, jefe, jefa, hijo, hija, mijo, mija, mijito, mijita,
    vecino, vecina, carnal, compa, compadre, comadre, guero, guera, bro, marchante, marchanta, jaja, jeje, aqui espero, lo espero, te espero,
    🙏, 🙂, 😊`),
  hedge: list(`
    pero, aunque, quiza, quizas, tal vez, a lo mejor, chance, igual, puede ser, creo, supongo, depende, solo, solamente,
    nomas, siempre y cuando, siempre que, con tal, a menos, antes, primero, hasta, cuando, excepto, si quieres, si acaso`),
  doubt: list(`
    no se, nose, ni idea, no estoy seguro, no estoy segura, como, mande, hola, si es, si esta seguro, no pues si, no si,
    estoy bien, ya esta bien, me confirmas, dijiste, aja`),
  content: list("asi esta bien, asi ta bien, asi esta bueno, asi mero, asi tal cual, tal cual, asi queda"),
  joining: list("y, e"),
  // "Si" with no accent is also "if", and opens a question: "si tienen coca".
  amending: list(`
    mejor, tambien, ademas, aparte, otra, otro, otras, otros, mas, menos, sin, agrega, agregale, agregame, anade, ponle, ponme,
    quita, quitale, quitame, cambia, cambiale, cambiame, que sean, que sea, en vez, en lugar, falta, falto, faltan,
    si tienen, si tienes, si tiene, si hay, si venden, si manejan, si aceptan`),
};
