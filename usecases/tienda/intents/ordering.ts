import { answer, ask, call, fill, type Plan, propose, type Request, z } from "porch";
import { type Basket, EMPTY_BASKET, keptBasket, keptShown, wasDeclined } from "../basket/basket.ts";
import { type Inventory, isDoubt, MAX_OPTIONS, productsOf, review } from "../basket/review.ts";
import { update } from "../basket/update.ts";
import { isBare, wishOf } from "../basket/wishes.ts";
import type { Workbench } from "../basket/workbench.ts";
import { MAX_LINES, type Mention } from "../catalogue/mentions.ts";
import { bareAddress, readDelivery } from "../reading/delivery.ts";
import { readSignals, withoutSignals } from "../reading/signals.ts";
import { aliasLookup, pricingLookup } from "../tools/catalogue.ts";
import { orderCreate } from "../tools/order-create.ts";
import { noteText, optionsText, questionAbout, wishName } from "../wording/basket.ts";
import { wordingIn } from "../wording/index.ts";
import { bullets, lines, lineText, sentences } from "../wording/values.ts";
import { inventoryOf, mentionsIn } from "./looking-up.ts";
import { tellOf } from "./showing.ts";

/** The whole message but its other requests, since the router passes on only the clauses that it is sure of. */
function ownText({ message, others }: Request): string {
  const clauses = others.flatMap((other) => other.split(/(?<=[.?!])\s+|\n/));
  return clauses.reduce((text, clause) => text.replace(clause, "\n"), message.replace(/[^\S\n]+/g, " "));
}

const Renamed = z.object({ product: z.string().max(60) });

/** Asks a model for the usual name of something that code could not find. What that finds is only ever offered. */
function* withGuess(mentions: Mention[]): Plan<Mention[]> {
  const lost = mentions.find(({ skus, words, verb }) => skus.length === 0 && words.length > 0 && verb !== "remove");
  const instructions = "Give the usual Mexican Spanish name of the corner-shop product that the customer means.";
  const renamed = lost && (yield* fill(Renamed, { instructions, text: lost.said }));
  if (!renamed?.product.trim()) return mentions;
  const [found] = (yield* call(aliasLookup, { query: renamed.product })).mentions;
  const guess = found?.sure ? { skus: found.skus, family: found.family, sure: false } : {};
  return mentions.map((mention) => (mention === lost ? { ...mention, ...guess } : mention));
}

/** What a message says of the order: its products, and how it should get there. */
function* readOrder(text: string, basket: Basket, request: Request) {
  const { delivery, rest } = readDelivery(text);
  const mentions = yield* mentionsIn(withoutSignals(rest), request);
  const isList = mentions.some(({ sure, amount, size }) => sure && (amount !== null || size !== null));
  const mayBeAddress = basket.wishes.length > 0 && (delivery === null || delivery === "home") && !isList;
  const address =
    mayBeAddress && !(basket.asked && mentions.some(({ skus }) => skus.length > 0)) ? bareAddress(rest) : null;
  return address ? { delivery: address, mentions: [] } : { delivery, mentions };
}

type Updated = Pick<Workbench, "notes" | "held">;

/** Shows the basket and takes its next step: a question about a line, how to get it there, or the order itself. */
function* nextStep(
  basket: Basket,
  { notes, held }: Updated,
  inventory: Inventory,
  request: Request,
  { lead, mayOrder }: { lead: Lead; mayOrder: boolean },
): Plan {
  const say = wordingIn(request.language);
  const reviewed = basket.wishes.map((wish) => review(wish, inventory));
  const doubts = reviewed.filter(isDoubt);
  const settled = reviewed.flatMap((line) => (isDoubt(line) ? [] : line));
  const [doubt] = doubts;
  const skus = held?.skus ?? doubt?.options.map(({ sku }) => sku) ?? [];
  const asked = held ? { about: "line" as const, skus, edit: held.edit } : doubt ? { about: doubt.about, skus } : null;

  const spoken = [
    ...basket.wishes,
    ...notes.map((note) => ("wish" in note ? note.wish : { said: note.said, family: "" })),
  ];
  const echoes = [...lead.echoes, ...spoken.map(({ said, family }) => said || family)];
  const focus = { ...keptBasket.write({ ...basket, asked }, request), shown: [], declined: [] };
  const opening = lines(lead.text, sentences(...notes.map((note) => noteText(note, inventory, say))));
  const asking = (...parts: (string | false)[]) => {
    const text = lines(opening, ...parts);
    const isRepeat = request.window.at(-1)?.reply.includes(lines(...parts).slice(0, 400));
    return ask(text, { focus, echoes, ...(!isRepeat && { progress: true }) });
  };
  if (basket.wishes.length === 0) return asking(opening ? say.basketEmpty : say.whatToOrder);

  const priced = yield* call(pricingLookup, { lines: settled, skus: skus.slice(0, MAX_OPTIONS) });
  if (held) return asking(say.whichLine, optionsText(productsOf(held.skus, inventory), say));
  const items = priced.lines.map(lineText);
  if (doubt) {
    const open = doubts.slice(1).map(({ wish }) => say.undecided(wishName(wish, inventory)));
    return asking(basket.wishes.length > 1 && say.soFar([...items, ...open]), questionAbout(doubt, say));
  }

  const { total } = priced;
  if (!total) return asking(bullets(items), say.mixedCurrencies);
  const { delivery } = basket;
  const quote = say.basket(items, total);
  if (delivery === null || delivery === "home") {
    if (request.isDry) return answer(lines(opening, quote, say.onlyQuote), { focus, echoes });
    return asking(quote, delivery ? say.whichAddress : say.howToGetIt);
  }
  if (!mayOrder) return asking(quote, say.isThatAll);
  return propose(
    orderCreate,
    { lines: settled, total, delivery },
    { lead: opening, focus, echoes: opening ? echoes : [] },
  );
}

interface Lead {
  text: string;
  echoes: string[];
}

/** Whether a message names products afresh, with nothing that points back at a basket. */
const isNewList = (mentions: Mention[]) =>
  mentions.length > 0 && mentions.every(({ verb, words }) => (verb === null || verb === "want") && words.length > 0);

/** Applies a message to the basket. Without `mayOrder` it stops short of the order, for an intent that cannot write. */
export function* takeOrder(request: Request, mayOrder: boolean): Plan {
  const say = wordingIn(request.language);
  const text = ownText(request);
  const signals = readSignals(text);
  const stored = keptBasket.read(request) ?? EMPTY_BASKET;
  const read = yield* readOrder(text, stored, request);
  const startsOver = signals.wantsClear || (wasDeclined(request) && isNewList(read.mentions));
  const before = startsOver ? EMPTY_BASKET : stored;
  if (signals.wantsClear && read.mentions.every(isBare))
    return answer(say.cleared, { focus: { basket: [], shown: [], declined: [] } });

  const all = yield* withGuess(read.mentions);
  const shown = startsOver && signals.wantsClear ? null : keptShown.read(request);
  const inPlay = [...before.wishes, ...(shown?.wishes ?? [])].flatMap(({ skus }) => skus);
  const inventory = yield* inventoryOf(all, [...inPlay, ...(before.asked?.skus ?? [])]);

  // In "¿tienes leche? mándame dos" the question only names the product. In "dos panes, ¿y a cómo la leche?" it needs an answer.
  const questions = all.filter(({ verb, amount, words }) => verb === "ask" && !amount && words.length > 0);
  const mentions = all.filter(
    (mention) => !questions.includes(mention) && !(mention.verb === "ask" && isBare(mention) && !mention.amount),
  );
  const isNaming = questions.length > 0 && mentions.some(isBare);
  const told = isNaming ? [] : questions.map((question) => tellOf(question, inventory, signals, say));
  const subject = isNaming
    ? { wishes: questions.map((question) => wishOf(question, inventory)), offered: false }
    : shown;
  const lead = { text: lines(...told.map(({ text }) => text)), echoes: questions.map(({ said }) => said) };

  const { wishes, ...updated } = update(
    before,
    subject,
    { mentions, signals, hasDelivery: read.delivery !== null },
    inventory,
  );
  if (all.length > MAX_LINES || wishes.length > MAX_LINES) return ask(say.tooManyLines);
  const delivery = read.delivery ?? before.delivery;
  const known =
    delivery === "home" && request.recalled.address
      ? readDelivery(`dirección: ${request.recalled.address}`).delivery
      : null;
  return yield* nextStep({ wishes, delivery: known ?? delivery, asked: null }, updated, inventory, request, {
    lead,
    mayOrder,
  });
}
