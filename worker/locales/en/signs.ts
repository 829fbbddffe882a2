import type { LanguageSigns } from "../locale.ts";

const set = (text: string) => new Set(text.trim().split(/\s+/));

export const signs: LanguageSigns = {
  words: set(`
    the and you your youre yours my im ive id i is are was were been be does did didnt dont doesnt isnt wasnt cant cannot
    wont havent hasnt have had will would could should can what whats when where wheres which who whose why how hows
    this that thats these those there they them their we our with from about into of for any some much many
    hi hello thanks thank thx goodbye morning afternoon evening english
    want need know get got give send tell help make take find buy sell pay paid bring speak talk say said see
    refund refunds return returns order orders cancel change charged ship shipping shipped purchase reimburse dollars password issue problem delivery deliver delivered arrive
    arrived broken damaged wrong missing price prices cost hours open close closed today tomorrow yesterday
    someone something anything everything nothing person human agent money account address warranty policy payment
    complaint invoice track meeting schedule search calculate weather plus times divided
    one two three four five eight nine twelve half dozen another more also just still yet again never not but or
    if than then too very really actually instead only because after before remove add milk eggs bread water wanna gonna`),
  hints: set(`
    it its to in on at an as by do so up us am has he she his her all out now new good great please pls plz yes yeah yep
    nope sure sorry hey bye ten six seven late time day card cash free item store shop support u ur`),
  spelling: /th|wh|ght|ould|['’](?:s|t|ll|re|ve|d)$|..(?:ing|tions?|ly|ness|ments?|[^aeiou]ed)$/,
};
