import { stem } from "porter2";
import type { SearchLanguage } from "../../knowledge/language.ts";

/** Entries are parted by white space, and the words of a phrase by hyphens. */
const list = (text: string) => text.trim().split(/\s+/);

/** Forms that the stemmer leaves apart from their word, or joins to another. */
const IRREGULAR = new Map(
  list(`paid:pay sent:send bought:buy sold:sell took:take taken:take got:get gotten:get gave:give given:give kept:keep
    held:hold made:make came:come went:go gone:go broke:break broken:break lost:lose stolen:steal stole:steal told:tell
    said:say found:find fell:fall spilt:spill began:begin begun:begin built:build brought:bring wore:wear worn:wear
    won:win wrote:write written:write chose:choose chosen:choose children:child delivery:deliver deliveries:deliver
    shipment:ship shipments:ship payment:pay payments:pay coverage:cover longer:long used:used evening:evening
    international:international internationally:international personal:personal informed:tell`).map((pair) => {
    const [form = "", word = ""] = pair.split(":");
    return [form, form === word ? word : stem(word)];
  }),
);

const FILLERS = `a an the my your our their his her its it them this that these those me us some any`;

const STOP_WORDS = `i im ive id ill you youre youve u ur we weve he she they theyre him mine yours myself ya yall guys
  am is are was were be been being do does did done have has had having will would shall should can could may might must
  not no dont doesnt didnt isnt arent wasnt werent cant cannot wont wouldnt couldnt havent hasnt to of in on at by for
  from with as into onto about and or but if so than then there theres here what whats which who whom whose when where
  wheres why how hows whether also too very just really actually even still ever else all each both such up out off
  over down hi hello hey please pls plz thanks thank thx ok okay yes yeah sorry um hmm lol bye goodbye well oh
  good-morning good-afternoon good-evening wonder curious know tell explain ask question quick-question want wanna
  like need able possible possibly allowed happen going gonna get let thing something anything anyone someone somebody
  anybody exactly roughly usually normally typically generally basically maybe perhaps kind sort bit lot because since
  though although while regarding info by-chance thats in-case`;

const COMMON_WORDS = `take make give go come put use used keep see look find say think try help work offer provide accept
  allow apply include require expect receive send show turn start stop end set run leave bring hold mean seem feel
  choose decide realise realize notice forget remember hear read write check handle deal follow sell buy purchase order
  item product goods stuff shop store company business customer service policy rule terms process option way method
  type detail information problem issue reason case part place point number time day week month year minute today
  tomorrow yesterday tonight morning afternoon night ago now soon later already yet again always never once last next
  first second new old good bad best better great right sure fine big small little many much more most less few other
  another different same own only whole full extra available before after until during within without through between
  under back away around near one two three four five six seven ten couple half friend wife husband son daughter mom
  mum dad kid family people person home house anymore instead nothing everything somewhere current mistake online
  website site support team long accidentally ask-for`;

const SYNONYMS = `
  refund money-back reimburse reimbursement repay pay-back
  return send-back ship-back mail-back post-back give-back bring-back take-back
  exchange swap trade-for
  ship deliver postage dispatch send-out ship-out
  arrive get-here show-up turn-up
  parcel package
  packaging box carton
  carrier courier driver
  track tracking-number trace
  late delay overdue behind-schedule
  missing lost never-arrived never-came not-arrived hasnt-arrived didnt-arrive never-received never-showed-up disappear
  stolen theft thief
  damage broken crack smash dent crush shatter scratch
  faulty defect defective fault malfunction stop-working not-working doesnt-work quit-working dead died fail
  wrong incorrect
  warranty guarantee
  repair fix mend
  replace replacement
  cancel call-off
  change modify edit amend update alter switch
  cost price fee charge how-much expensive penalty pay-for pay-extra free
  pay pay-with pay-by
  twice double duplicate two-times
  decline reject refuse
  instalment installment financing pay-later pay-monthly payment-plan layaway
  tax vat
  customs duty tariff
  express expedite rush faster
  overnight next-day
  international abroad overseas other-countries another-country worldwide foreign
  how-long how-soon how-fast how-quickly how-many-days timeframe deadline time-limit within business-days working-days
  hours open opening-times what-time close
  weekend saturday sunday
  contact reach get-in-touch get-hold-of
  phone telephone call phone-number hotline
  email e-mail
  reply respond response answer hear-back get-back-to
  data personal-information personal-details personal-info personal-data
  privacy private confidential
  delete erase remove wipe
  secure safe encrypt
  share disclose third-party pass-on
  newsletter marketing mailing-list promotional spam
  unsubscribe opt-out
  photo picture photograph pic
  receipt proof-of-purchase
  invoice
  password log-in login sign-in
  account profile
  discount coupon promo promo-code voucher promotion
  gift-card gift-certificate
  gift-wrap wrap
  price-match match-price
  loyalty reward
  job career hire vacancy
  subscription membership
  pickup pick-up collect-in-person
  stock availability sold-out restock
  wholesale bulk
  book reserve reservation appointment
  install installation assemble assembly set-up setup
  location located directions
  child kid toddler
  water liquid moisture
  accident accidental drop
  unused unopened sealed
  changed-mind change-of-mind dont-like dont-want no-longer-want no-longer-need unwanted`;

const KINDS = {
  water: "pool swimming-pool rain wet spill soak splash sink toilet bath bathtub shower lake sea ocean puddle flood",
  accident: "fell knock-over step-on sat-on",
  card: "visa mastercard amex american-express credit-card debit-card",
  crypto: "bitcoin ethereum cryptocurrency",
  international:
    "europe asia africa australia canada mexico uk england germany france spain italy japan india china brazil",
  holiday: "christmas thanksgiving easter new-years",
  weekday: "monday tuesday wednesday thursday friday",
  pet: "dog cat puppy",
};

/** English for knowledge search. */
export const search: SearchLanguage = {
  stem: (word) => IRREGULAR.get(word) ?? stem(word),
  fillers: list(FILLERS),
  stopWords: list(STOP_WORDS),
  commonWords: list(COMMON_WORDS),
  synonyms: SYNONYMS.trim().split("\n").map(list),
  kinds: Object.fromEntries(Object.entries(KINDS).map(([general, particulars]) => [general, list(particulars)])),
  questionWords: list("what whats which who when where why how can could do does is are will would should may am"),
  abbreviations: list("mr mrs ms dr st e.g i.e vs approx incl excl ext ave dept mon tue wed thu fri jan feb sept"),
  leansBack:
    /^(?:A: )?(?:it|its|they|their|this|that|these|those|such|he|she|his|her|both|then|otherwise|yes|no[,.!]|if (?:so|not)|in (?:that|this|either|such) case|after that|the same)(?!\w)/i,
  contrasts:
    /^(?:however|but|except|unless|otherwise|note|please note|even so|that said|the (?:only )?exception)\b|, however,/i,
  limits: /\b(?:not|no|never|cannot|except\w*|exclu\w+|unless|only|void\w*|final|ineligible|non-?\w+able)\b|n['’]t\b/i,
  unrelated: [
    "The river freezes early in the winter.",
    "Who composed this symphony?",
    "Add two eggs and whisk until smooth.",
    "Our team scored in the second half.",
    "How do I sort a list of numbers?",
    "The senate voted on the budget.",
  ],
};
